core_sources += files(
  'csv.c',
  'export.c',
  'layer-data.c',
  'levels.c',
  'map.c',
  'objects.c',
  'tiled.c',
  'tiles.c',
  'tileset.c',
  'xml.c',
)
