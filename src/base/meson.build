core_sources += files('error.c', 'files.c', 'installation.c', 'latin.c', 'resource.c', 'surface.c', 'text.c')
