core_sources += files('error.c', 'files.c', 'resource.c', 'text.c')
