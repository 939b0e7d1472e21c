core_sources += files('fitting.c', 'image-file.c', 'layout.c', 'link.c', 'own-program.c', 'tables.c')
