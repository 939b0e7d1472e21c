app_sources += files('marks.c', 'sheet-picture.c', 'sheet-view.c', 'tile-set.c')
