core_sources += files(
  'error.c',
  'file-writing.c',
  'files.c',
  'installation.c',
  'latin.c',
  'resource.c',
  'surface.c',
  'text.c',
)
