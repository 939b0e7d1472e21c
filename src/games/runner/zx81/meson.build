runner_zx81 = custom_target('runner-zx81',
  input: 'engine.asm',
  output: ['engine.bin', 'engine.symbols'],
  depend_files: [
    zx81_runtime,
    files(
      'drawing.asm', 'guards.asm', 'levels.asm', 'map.asm', 'movement.asm', 'player.asm', 'state.asm',
      'tick.asm',
    ),
  ],
  command: zx81_assemble_engine,
)

core_headers += custom_target('runner-zx81-symbols',
  input: runner_zx81[1],
  output: 'symbols.h',
  command: [symbols_to_header, 'RUNNER_ZX81', '@INPUT@', '@OUTPUT@'],
)

core_sources += files('art.c', 'engine.c', 'screens.c')
core_sources += gnome.compile_resources('runner-zx81-resources', 'zx81.gresource.xml',
  c_name: 'runner_zx81',
  dependencies: runner_zx81,
)
