core_sources += files(
  'art-conversion.c', 'art-edit.c', 'art-stroke.c', 'character-match.c',
  'chroma-colours.c', 'drawing.c',
  'pixel-art.c', 'resampling.c', 'sheet-pixels.c', 'terrain-edges.c', 'typing.c',
)
