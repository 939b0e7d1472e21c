core_sources += files(
  'agenda.c',
  'beam.c',
  'dead-end.c',
  'difficulty.c',
  'opening.c',
  'clear-check.c',
  'obstacle.c',
  'proofs.c',
  'route.c',
  'search.c',
  'place-bytes.c',
  'trace.c',
)
