core_sources += files(
  'computer.c', 'edit-cost.c',
  'fitting.c', 'held-levels.c', 'image-file.c', 'layout.c', 'link.c', 'own-program.c', 'parts.c', 'patch.c',
  'program-choice.c', 'program-place.c', 'references.c', 'symbols.c', 'tables.c', 'viewer-layout.c',
)

subdir('add-ons')
