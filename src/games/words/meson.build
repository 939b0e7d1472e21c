core_sources += files('paging.c', 'stories.c', 'text-packing.c', 'text-picture.c', 'wording.c')
