core_sources += files('engine.c', 'art.c')
core_sources += gnome.compile_resources('dungeon-zx81-resources', 'zx81.gresource.xml',
  c_name: 'dungeon_zx81',
)
