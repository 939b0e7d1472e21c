core_sources += files('load-meter.c', 'machine.c', 'need.c', 'relocation.c', 'strict.c')

subdir('zx81')
subdir('a5200')
