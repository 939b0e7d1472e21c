a800_firmware_object = custom_target('a800-firmware-object',
  input: 'firmware.s',
  output: 'firmware.o',
  depend_files: '../a5200/font.inc',
  command: [ca65, '@INPUT@', '-o', '@OUTPUT@'],
)
a800_firmware = custom_target('a800-firmware',
  input: ['firmware.cfg', a800_firmware_object],
  output: 'firmware.rom',
  command: [ld65, '-o', '@OUTPUT@', '-C', '@INPUT@'],
)

# Every 5200 engine is linked with these, which only an .xex keeps.
a800_port = files('joystick.s', 'setup.s')

core_sources += files('a800.c', 'keyboard.c', 'xex.c')
core_sources += gnome.compile_resources('a800-resources', 'a800.gresource.xml',
  c_name: 'a800',
  dependencies: a800_firmware,
)
