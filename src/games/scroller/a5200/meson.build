assembly = a5200_runtime + a5200_field + files('cart/objects.s', 'cart/tiles.s')
foreach source : scroller_rules + a5200_runtime_c + a5200_field_c + a5200_score_c + files(
  'cart/figures.c', 'cart/game.c', 'cart/play.c', 'cart/screen.c', 'cart/sounds.c',
)
  assembly += custom_target(input: source, output: '@PLAINNAME@.s', depfile: '@PLAINNAME@.d',
    command: a5200_compile)
endforeach

scroller_a5200_program = custom_target('scroller-a5200',
  input: a5200_assemble.process(assembly, extra_args: ['-I', meson.current_source_dir() / 'cart']),
  output: ['engine.bin', 'engine.labels'],
  depend_files: a5200_linker_config,
  command: a5200_link,
)
core_headers += custom_target(input: scroller_a5200_program[1], output: 'symbols.h',
  command: [symbols_to_header, 'SCROLLER_A5200', '@INPUT@', '@OUTPUT@'])

core_sources += files('engine.c', 'pictures.c', 'sheets.c')
core_sources += gnome.compile_resources('scroller-a5200-resources', 'a5200.gresource.xml',
  c_name: 'scroller_a5200',
  dependencies: scroller_a5200_program[0],
)
