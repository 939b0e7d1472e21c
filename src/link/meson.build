core_sources += files('layout.c', 'link.c')
