core_sources += files('book.c', 'paging.c', 'stories.c', 'text-packing.c', 'text-picture.c', 'wording.c')
