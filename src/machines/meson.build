core_sources += files(
  'add-ons.c', 'load-meter.c', 'machine.c', 'need.c', 'relocation.c', 'speaker.c', 'strict.c',
)

subdir('zx81')
subdir('zx81/add-ons')
subdir('zx81/fast')
subdir('a800')
subdir('a5200')
subdir('web')
