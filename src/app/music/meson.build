app_sources += files(
  'effect-page.c',
  'music-window.c',
  'order-strip.c',
  'piano-roll.c',
  'place-button.c',
  'roll-picture.c',
  'speaker.c',
  'tune-actions.c',
  'tune-page.c',
  'voice-bar.c',
)
