assembly = a5200_bare_runtime + files('drawing.s', 'screen.s', 'viewer.s', 'walking.s')
objects = generator(ca65, kwargs: a5200_assembling, depends: rules_inc).process(assembly,
  extra_args: ['-I', meson.current_build_dir() / '..'])
engine = custom_target(kwargs: a5200_engine, input: objects)
moved = custom_target(kwargs: a5200_moved_engine, input: [objects, a5200_gap])

core_headers += custom_target(kwargs: engine_symbols, input: engine[1])
core_sources += files('engine.c', 'font.c')
core_sources += gnome.compile_resources('resources', 'a5200.gresource.xml', c_name: 'map_a5200',
  dependencies: [engine[0], moved])
