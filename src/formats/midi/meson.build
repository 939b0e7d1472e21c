core_sources += files(
  'arrangement.c',
  'midi.c',
  'patterns.c',
  'roles.c',
  'score.c',
  'song.c',
  'trio.c',
)
