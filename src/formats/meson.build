core_sources += files(
  'cartridges.c',
  'format.c',
  'layered-text.c',
  'level-data.c',
  'level-text.c',
  'room-text.c',
  'source-code.c',
  'tapes.c',
  'text-layout.c',
)
