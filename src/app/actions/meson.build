app_sources += files(
  'actions.c',
  'desktop-actions.c',
  'edit-actions.c',
  'file-actions.c',
  'find-actions.c',
  'level-actions.c',
  'record-actions.c',
  'room-actions.c',
  'row-actions.c',
  'stamp-actions.c',
  'terrain-actions.c',
  'view-actions.c',
)
