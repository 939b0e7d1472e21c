codecs_include_dir = meson.current_source_dir()
decoder_6502_include = files('decoder-6502.inc')

core_sources += files('scroller-rle.c')

decoders = []
foreach codec : ['raw', 'rle']
  core_sources += files(codec + '.c')
  decoders += custom_target(input: codec + '-z80.asm', output: '@BASENAME@.bin',
    command: [pasmo, '--bin', '@INPUT@', '@OUTPUT@'])
  decoder_object = custom_target(input: codec + '-6502.s', output: '@BASENAME@.o',
    command: [ca65, '-o', '@OUTPUT@', '@INPUT@'], depend_files: decoder_6502_include)
  decoders += custom_target(input: decoder_object, output: '@BASENAME@.bin',
    command: [ld65, '-t', 'none', '-o', '@OUTPUT@', '@INPUT@'])
endforeach

core_sources += gnome.compile_resources('codecs-resources', 'codecs.gresource.xml',
  c_name: 'codecs', dependencies: decoders)
