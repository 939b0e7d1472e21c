sources = a5200_runtime + files('cart/one-button.s', 'cart/sprites.s', 'cart/tiles.s')
cart_c = files('../rules.c') + a5200_runtime_c + a5200_bitmap_bands_c + a5200_score_c + files(
  'cart/figures.c', 'cart/game.c', 'cart/play.c', 'cart/screen.c', 'cart/sounds.c',
)
high_scores_command = [a5200_compile['command'], '--code-name', 'PART_3', '--rodata-name', 'PART_3']
includes = ['-I', meson.current_build_dir() / '..']

assembly = sources
foreach source : cart_c
  assembly += custom_target(kwargs: a5200_compile, input: source)
endforeach
assembly += custom_target(kwargs: a5200_high_scores, command: high_scores_command)
objects = generator(ca65, kwargs: a5200_assembling, depends: rules_inc).process(assembly,
  extra_args: includes)
engine = custom_target(kwargs: a5200_engine, input: objects)
moved = custom_target(kwargs: a5200_moved_engine, input: [objects, a5200_gap])

subdir('sized')

core_headers += custom_target(kwargs: engine_symbols, input: engine[1])
core_sources += files('bands.c', 'engine.c', 'field.c', 'pictures.c', 'sheets.c')
core_sources += gnome.compile_resources('resources', 'a5200.gresource.xml', c_name: 'runner_a5200',
  dependencies: [engine[0], moved, sized_engine[0], sized_moved])
