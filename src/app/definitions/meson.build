app_sources += files(
  'definition-form.c',
  'definition-list.c',
  'definition-window.c',
  'path-canvas.c',
  'terrain-card.c',
  'terrain-window.c',
)
