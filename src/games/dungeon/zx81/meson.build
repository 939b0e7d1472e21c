assembly = files(
  'animated-cells.asm',
  'characters.asm', 'drawing.asm', 'giants.asm', 'hero.asm', 'missiles.asm', 'monsters.asm', 'password.asm',
  'quest.asm', 'quest-drawing.asm', 'rooms.asm', 'scenery.asm', 'script.asm', 'shots.asm', 'state.asm',
)
engine = custom_target(kwargs: zx81_engine, depend_files: [zx81_runtime, assembly], depends: rules)
moved = custom_target(kwargs: zx81_moved_engine, depend_files: [zx81_runtime, assembly], depends: rules)

core_headers += custom_target(kwargs: engine_symbols, input: engine[1])
core_sources += files('animation.c', 'art.c', 'engine.c', 'looks.c', 'screens.c')
core_sources += gnome.compile_resources('resources', 'zx81.gresource.xml', c_name: 'dungeon_zx81',
  dependencies: [engine[0], moved])
