core_sources += files(
  'beam.c',
  'clear-check.c',
  'obstacle.c',
  'proofs.c',
  'route.c',
  'search.c',
  'trace.c',
)
