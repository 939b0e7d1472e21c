core_sources += files(
  'blocks.c', 'characters.c', 'extras.c', 'glyph-pool.c', 'hooks.c', 'prompts.c',
  'screen-codes.c', 'tape.c', 'tints.c',
)
