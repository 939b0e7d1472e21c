core_sources += files(
  'art.c',
  'art-json.c',
  'bands.c',
  'document.c',
  'json-io.c',
  'level.c',
  'playlist.c',
  'project.c',
  'project-json.c',
  'schema.c',
  'tool.c',
  'tool-brush.c',
)
