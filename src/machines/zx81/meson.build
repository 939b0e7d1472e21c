zx81_runtime = files(
  'counting.asm', 'display-driver.asm', 'flow.asm', 'hardware.asm', 'layout.asm', 'memory.asm',
  'animation.asm', 'pace.asm', 'paged-game.asm', 'pages.asm', 'runtime.asm', 'screens.asm', 'settings.asm',
  'high-scores.asm', 'status.asm', 'story.asm', 'text.asm', 'unpacking.asm',
)
zx81_include_dir = meson.current_source_dir()

# Targets that make an engine's code and symbols, and its code with the parts moved (relocation.h).
# They must depend on zx81_runtime and on the game's rules.asm.
zx81_assemble = [pasmo, '-I', '@CURRENT_SOURCE_DIR@', '-I', zx81_include_dir, '-I', '@OUTDIR@/..', '--bin']
zx81_engine = {
  'input': 'engine.asm',
  'output': ['engine.bin', 'engine.symbols'],
  'command': [zx81_assemble, '--equ', 'MOVED=0', '--public', '@INPUT@', '@OUTPUT@'],
}
zx81_moved_engine = {
  'input': 'engine.asm',
  'output': 'engine-moved.bin',
  'command': [zx81_assemble, '--equ', 'MOVED=1', '@INPUT@', '@OUTPUT@'],
}

zx81_firmware = custom_target('zx81-firmware',
  input: 'firmware.asm',
  output: 'firmware.rom',
  depend_files: [zx81_runtime, files('font.asm')],
  command: [pasmo, '-I', zx81_include_dir, '--bin', '@INPUT@', '@OUTPUT@'],
)

zx81_listener = custom_target(
  input: 'listener.asm',
  output: 'listener.bin',
  depend_files: files('add-ons/ay-player.asm', 'hardware.asm'),
  command: [pasmo, '-I', zx81_include_dir, '--bin', '@INPUT@', '@OUTPUT@'],
)

core_sources += files(
  'charset.c', 'needs.c', 'parameters.c', 'program.c', 'screen.c', 'signal.c', 'signal-tzx.c',
  'signal-wav.c', 'sound-file.c', 'tape.c', 'television.c', 'ula.c', 'verify.c', 'watch.c',
  'z80.c', 'zx81.c',
)
core_sources += files('ay.c', 'expansion.c')
core_sources += gnome.compile_resources('zx81-resources', 'zx81.gresource.xml',
  c_name: 'zx81',
  dependencies: [zx81_firmware, zx81_listener],
)
