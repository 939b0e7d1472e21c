# Where cc65's build of a C decoder lies with its variables and stack, and where it finds its tables.
cc65_start = '0x1000'
cc65_end = '0x3000'
c_levels = '0x41F3'

cc65_programs = []
foreach codec : codec_names
  compiled = custom_target(input: 'cc65-unit.inc', output: codec + '-cc65.s',
    depfile: codec + '-cc65.d',
    command: [cc65, '-O', f'-DDECODER="codecs/@codec@-c.inc"', '-I', meson.project_build_root() / 'src',
      a5200_tool_arguments])
  cc65_programs += custom_target(input: generator(ca65, kwargs: a5200_assembling).process('cc65-caller.s', compiled),
    output: codec + '-cc65.bin',
    command: [
      ld65, '-t', 'none', '-S', cc65_start, '-D', '__STACKSTART__=' + cc65_end,
      '-D', '_ts_levels=' + c_levels, '-o', '@OUTPUT@', '@INPUT@', 'none.lib',
    ])
endforeach

cc65_layout = configure_file(output: 'cc65-layout.h',
  configuration: {'CC65_START': cc65_start, 'CC65_END': cc65_end, 'C_LEVELS': c_levels})
decoder_runner = [files('decoders.c', 'host-decoders.c', 'host-wide-model.c'), cc65_layout, cc65_programs]

c_tests += {
  'codecs': [files('test-codecs.c'), decoder_runner],
  'scroller-rle': [files('test-scroller-rle.c'), decoder_runner],
}
