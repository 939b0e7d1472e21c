core_sources += files('machine.c')

subdir('zx81')
subdir('a5200')
