core_sources += files('image-file.c', 'layout.c', 'link.c', 'own-program.c', 'tables.c')
