codec_names = ['model', 'raw', 'rle', 'scroller-rle', 'wide-model', 'wide-rle', 'zx0']
codecs_include_dir = meson.current_source_dir()
decoder_6502_include = files('decoder-6502.inc')

core_sources += files(
  'decoder-source.c', 'decoder.c', 'model-questions.c', 'model-training.c', 'packed-set.c',
  'zx0-parse.c',
)

# Both forms of the model's decoders come from one source.
decoder_sources = {}
foreach suffix : ['-z80.asm', '-6502.s', '-c.inc']
  foreach codec : codec_names
    if codec.endswith('model')
      source = configure_file(input: 'model' + suffix + '.in', output: codec + suffix, capture: true,
        command: [choose_lines, codec == 'model' ? [] : ['--wide'], '@INPUT@'])
    else
      source = files(codec + suffix)
    endif
    decoder_sources += {codec + suffix: source}
  endforeach
endforeach

# machines/relocation.h says why each decoder is assembled twice.
placements = {'': ['4096', '4096'], '-moved': ['4352', '4608']}
decoders = []
foreach codec : codec_names
  core_sources += files(codec + '.c')
  foreach suffix, place : placements
    decoders += custom_target(input: decoder_sources[codec + '-z80.asm'], output: '@BASENAME@' + suffix + '.bin',
      command: [
        pasmo, '-I', codecs_include_dir, '--equ', 'ORIGIN=' + place[0], '--equ', 'SCRATCH=' + place[1],
        '--bin', '@INPUT@', '@OUTPUT@',
      ],
      depend_files: files('decoder-z80.inc'))
    decoder_object = custom_target(input: decoder_sources[codec + '-6502.s'], output: '@BASENAME@' + suffix + '.o',
      command: [ca65, '-I', codecs_include_dir, '-D', 'SCRATCH=' + place[1], '-o', '@OUTPUT@', '@INPUT@'],
      depend_files: decoder_6502_include)
    decoders += custom_target(input: decoder_object, output: '@BASENAME@.bin',
      command: [ld65, '-t', 'none', '-S', place[0], '-o', '@OUTPUT@', '@INPUT@'])
  endforeach
endforeach

# The same decoders as text for other assemblers.
foreach assembler, suffixes : {
  'dasm': ['-6502.inc', '-6502.s'], '64tass': ['-6502.inc', '-6502.s'], 'z80asm': ['-z80.inc', '-z80.asm'],
}
  foreach stem : ['decoder'] + codec_names
    decoders += custom_target(
      input: decoder_sources.get(stem + suffixes[1], 'decoder' + suffixes[0]),
      output: stem + '.' + assembler,
      command: [translate_decoder, assembler, files('decoder' + suffixes[0]), '@INPUT@', '@OUTPUT@'])
  endforeach
endforeach

core_sources += gnome.compile_resources('codecs-resources', 'codecs.gresource.xml',
  c_name: 'codecs', source_dir: [meson.current_source_dir(), meson.current_build_dir()],
  dependencies: decoders)
