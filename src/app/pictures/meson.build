app_sources += files(
  'marks.c',
  'portrait.c',
  'portrait-view.c',
  'sheet-picture.c',
  'sheet-view.c',
  'size-marks.c',
  'tile-set.c',
  'tune-picture.c',
)
