app_sources += files(
  'add-ons-button.c',
  'belongings-button.c',
  'belongings-form.c',
  'dead-end-list.c',
  'fault-button.c',
  'load-bar.c',
  'memory-bar.c',
  'player.c',
  'preview.c',
  'screen.c',
  'screenshot.c',
  'verdict-card.c',
)
