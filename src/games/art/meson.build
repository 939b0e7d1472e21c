core_sources += files(
  'art-conversion.c', 'art-edit.c', 'art-stroke.c', 'drawing.c', 'sheet-pixels.c', 'typing.c',
)
