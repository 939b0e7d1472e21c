a5200_firmware_object = custom_target('a5200-firmware-object',
  input: 'firmware.s',
  output: 'firmware.o',
  depend_files: 'font.inc',
  command: [ca65, '@INPUT@', '-o', '@OUTPUT@'],
)
a5200_firmware = custom_target('a5200-firmware',
  input: ['firmware.cfg', a5200_firmware_object],
  output: 'firmware.rom',
  command: [ld65, '-o', '@OUTPUT@', '-C', '@INPUT@'],
)

subdir('runtime')

core_sources += files(
  'a5200.c', 'antic.c', 'antic-plan.c', 'antic-playfield.c', 'atari.c', 'board.c', 'burst.c',
  'cartridge.c', 'code-trace.c', 'controller.c', 'cpu6502.c', 'display-list.c', 'gtia.c', 'palette.c',
  'pokey.c', 'pokey-scan.c', 'watch.c',
)
core_sources += gnome.compile_resources('a5200-resources', 'a5200.gresource.xml',
  c_name: 'a5200',
  dependencies: [a5200_firmware, a5200_listener],
)
