scroller_zx81 = custom_target('scroller-zx81',
  input: 'engine.asm',
  output: ['engine.bin', 'engine.symbols'],
  depend_files: [
    zx81_runtime,
    files('drawing.asm', 'enemies.asm', 'stage.asm', 'state.asm', 'tick.asm'),
  ],
  command: zx81_assemble_engine,
)

core_headers += custom_target('scroller-zx81-symbols',
  input: scroller_zx81[1],
  output: 'symbols.h',
  command: [symbols_to_header, 'SCROLLER_ZX81', '@INPUT@', '@OUTPUT@'],
)

core_sources += files('art.c', 'engine.c', 'screens.c')
core_sources += gnome.compile_resources('scroller-zx81-resources', 'zx81.gresource.xml',
  c_name: 'scroller_zx81',
  dependencies: scroller_zx81,
)
