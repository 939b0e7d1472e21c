assembly = files(
  'card.asm', 'chooser.asm', 'drawing.asm', 'guards.asm', 'map.asm', 'movement.asm', 'player.asm',
  'state.asm', 'tick.asm',
)
both_rules = [rules, sized_rules] # pasmo reads an include even where its condition is false
engine = custom_target(kwargs: zx81_engine, depend_files: [zx81_runtime, assembly],
  depends: both_rules)
moved = custom_target(kwargs: zx81_moved_engine, depend_files: [zx81_runtime, assembly],
  depends: both_rules)

subdir('sized')

core_headers += custom_target(kwargs: engine_symbols, input: engine[1])
core_sources += files('art.c', 'engine.c', 'screens.c')
core_sources += gnome.compile_resources('resources', 'zx81.gresource.xml', c_name: 'runner_zx81',
  dependencies: [engine[0], moved, sized_engine[0], sized_moved])
