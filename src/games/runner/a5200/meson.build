assembly = a5200_runtime + files('cart/sprites.s', 'cart/tiles.s')
foreach source : runner_rules + a5200_runtime_c + a5200_bitmap_bands_c + a5200_score_c + files(
  'cart/figures.c', 'cart/game.c', 'cart/play.c', 'cart/screen.c', 'cart/sounds.c',
)
  assembly += custom_target(input: source, output: '@PLAINNAME@.s', depfile: '@PLAINNAME@.d',
    command: a5200_compile)
endforeach

runner_a5200_program = custom_target('runner-a5200',
  input: a5200_assemble.process(assembly),
  output: ['engine.bin', 'engine.labels'],
  depend_files: a5200_linker_config,
  command: a5200_link,
)
runner_a5200_symbols = custom_target(input: runner_a5200_program[1], output: 'symbols.h',
  command: [symbols_to_header, 'RUNNER_A5200', '@INPUT@', '@OUTPUT@'])

core_headers += runner_a5200_symbols
core_sources += files('bands.c', 'engine.c', 'pictures.c', 'sheets.c')
core_sources += gnome.compile_resources('runner-a5200-resources', 'a5200.gresource.xml',
  c_name: 'runner_a5200',
  dependencies: runner_a5200_program[0],
)
