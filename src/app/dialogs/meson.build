app_sources += files(
  'difficulty-chart.c',
  'difficulty-dialog.c',
  'find-dialog.c',
  'list-inspector.c',
  'memory-view.c',
  'preferences-dialog.c',
  'program-dialog.c',
  'replace-dialog.c',
  'settings-dialog.c',
  'shape-dialog.c',
  'shape-lists.c',
)
