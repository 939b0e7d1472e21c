app_sources += files(
  'companion-window.c',
  'disk-watch.c',
  'draft-keeper.c',
  'folds.c',
  'layout.c',
  'main-window.c',
)
