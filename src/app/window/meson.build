app_sources += files(
  'companion-window.c',
  'disk-watch.c',
  'draft-keeper.c',
  'layout.c',
  'main-window.c',
)
