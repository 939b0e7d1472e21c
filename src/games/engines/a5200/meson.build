# What the hosts' sides of the 5200 engines share.
core_sources += files(
  'builder.c', 'easel.c', 'field-animation.c', 'field-art.c', 'field-bands.c', 'field-pictures.c',
  'glyph-set.c', 'high-scores.c',
)
