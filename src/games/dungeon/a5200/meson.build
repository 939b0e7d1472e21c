core_sources += files('engine.c', 'sheets.c')
core_sources += gnome.compile_resources('dungeon-a5200-resources', 'a5200.gresource.xml',
  c_name: 'dungeon_a5200',
)
