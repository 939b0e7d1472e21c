app_sources += files(
  'load-bar.c',
  'memory-bar.c',
  'player.c',
  'preview.c',
  'screen.c',
  'screenshot.c',
  'verdict-card.c',
)
