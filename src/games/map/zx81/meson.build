engine = custom_target(kwargs: zx81_engine, depends: rules,
  depend_files: [zx81_runtime, files('drawing.asm', 'walking.asm')])

core_headers += custom_target(kwargs: engine_symbols, input: engine[1])
core_sources += files('engine.c')
core_sources += gnome.compile_resources('resources', 'zx81.gresource.xml', c_name: 'map_zx81',
  dependencies: engine[0])
