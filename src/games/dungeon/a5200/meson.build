assembly = a5200_runtime + a5200_field + files(
  'cart/characters.s', 'cart/objects.s', 'cart/room-animation.s', 'cart/speech-box.s',
)
cart_c = files(
  'cart/figures.c', 'cart/game.c', 'cart/giant.c', 'cart/password-screens.c', 'cart/quest-screen.c',
  'cart/room.c', 'cart/shot.c', 'cart/shows.c', 'cart/sounds.c', 'cart/status.c',
)
foreach source : dungeon_rulebook + a5200_runtime_c + a5200_field_c + cart_c
  assembly += custom_target(kwargs: a5200_compile, input: source)
endforeach
objects = generator(ca65, kwargs: a5200_assembling, depends: rules_inc).process(assembly,
  extra_args: ['-I', meson.current_source_dir() / 'cart', '-I', meson.current_build_dir() / '..'])
engine = custom_target(kwargs: a5200_engine, input: objects)
moved = custom_target(kwargs: a5200_moved_engine, input: [objects, a5200_gap])

core_headers += custom_target(kwargs: engine_symbols, input: engine[1])
core_sources += files('animation.c', 'engine.c', 'pictures.c', 'quest-looks.c', 'sheets.c')
core_sources += gnome.compile_resources('resources', 'a5200.gresource.xml', c_name: 'dungeon_a5200',
  dependencies: [engine[0], moved])
