core_sources += files(
  'edit-cost.c',
  'fitting.c', 'held-levels.c', 'image-file.c', 'layout.c', 'link.c', 'own-program.c', 'parts.c', 'patch.c',
  'references.c', 'tables.c',
)

subdir('add-ons')
