assembly = files('characters.asm', 'drawing.asm', 'enemies.asm', 'stage.asm', 'state.asm', 'tick.asm',
  'tilesets.asm', 'weapons.asm')
engine = custom_target(kwargs: zx81_engine, depend_files: [zx81_runtime, assembly], depends: rules)
moved = custom_target(kwargs: zx81_moved_engine, depend_files: [zx81_runtime, assembly], depends: rules)

subdir('deep')

core_headers += custom_target(kwargs: engine_symbols, input: engine[1])
core_sources += files('art.c', 'engine.c', 'looks.c', 'screens.c', 'tilesets.c')
core_sources += gnome.compile_resources('resources', 'zx81.gresource.xml', c_name: 'scroller_zx81',
  dependencies: [engine[0], moved, deep_engine[0], deep_moved])
