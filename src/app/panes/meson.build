app_sources += files(
  'cell-switcher.c',
  'level-drag.c',
  'level-list.c',
  'level-row.c',
  'palette.c',
  'problem-list.c',
  'room-form.c',
  'stamp-shelf.c',
  'status-bar.c',
  'thing-panel.c',
  'tool-bar.c',
  'welcome-page.c',
)
