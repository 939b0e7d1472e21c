dungeon_zx81 = custom_target('dungeon-zx81',
  input: 'engine.asm',
  output: ['engine.bin', 'engine.symbols'],
  depend_files: [
    zx81_runtime,
    files('drawing.asm', 'hero.asm', 'monsters.asm', 'rooms.asm', 'scenery.asm', 'state.asm'),
  ],
  command: zx81_assemble_engine,
)

core_headers += custom_target('dungeon-zx81-symbols',
  input: dungeon_zx81[1],
  output: 'symbols.h',
  command: [symbols_to_header, 'DUNGEON_ZX81', '@INPUT@', '@OUTPUT@'],
)

core_sources += files('art.c', 'engine.c', 'screens.c')
core_sources += gnome.compile_resources('dungeon-zx81-resources', 'zx81.gresource.xml',
  c_name: 'dungeon_zx81',
  dependencies: dungeon_zx81,
)
