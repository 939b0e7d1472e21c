app_sources += files('collection-page.c', 'collection-window.c', 'wording-page.c')
