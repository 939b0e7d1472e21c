# What the hosts' sides of the ZX81 engines share.
core_sources += files('captions.c', 'high-scores.c', 'looks.c', 'shell.c')
