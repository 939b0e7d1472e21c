core_sources += files('page.c', 'page-data.c', 'page-words.c')
core_sources += gnome.compile_resources('web-resources', 'web.gresource.xml', c_name: 'web')
