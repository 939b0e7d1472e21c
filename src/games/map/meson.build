core_sources += files('default-tiles.c', 'map.c', 'object-kinds.c', 'sheets.c', 'viewer.c', 'walking.c')
