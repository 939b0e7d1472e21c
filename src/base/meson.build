core_sources += files('error.c', 'resource.c')
