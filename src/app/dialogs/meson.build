app_sources += files(
  'list-inspector.c',
  'memory-view.c',
  'preferences-dialog.c',
  'program-dialog.c',
  'replace-dialog.c',
  'settings-dialog.c',
)
