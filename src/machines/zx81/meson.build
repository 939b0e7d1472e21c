# An engine is assembled with `pasmo -I zx81_include_dir` and depends on zx81_runtime.
zx81_include_dir = meson.current_source_dir()
zx81_runtime = files(
  'counting.asm', 'display-driver.asm', 'hardware.asm', 'pace.asm', 'runtime.asm', 'screens.asm',
  'status.asm',
)

zx81_firmware = custom_target('zx81-firmware',
  input: 'firmware.asm',
  output: 'firmware.rom',
  depend_files: [zx81_runtime, files('font.asm')],
  command: [pasmo, '-I', zx81_include_dir, '--bin', '@INPUT@', '@OUTPUT@'],
)

core_sources += files(
  'charset.c', 'parameters.c', 'program.c', 'screen.c', 'tape.c', 'television.c', 'ula.c',
  'watch.c', 'zx81.c',
)
core_sources += gnome.compile_resources('zx81-resources', 'zx81.gresource.xml',
  c_name: 'zx81',
  dependencies: zx81_firmware,
)
