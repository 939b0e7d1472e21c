app_sources += files(
  'art-canvas.c',
  'art-editor.c',
  'art-keys.c',
  'art-layout.c',
  'art-palette.c',
  'art-window.c',
  'sheet-list.c',
)
