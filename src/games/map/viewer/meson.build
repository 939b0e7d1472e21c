core_sources += files('layout.c', 'pieces.c', 'resume.c')
