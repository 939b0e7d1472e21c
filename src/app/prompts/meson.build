app_sources += files('dialogs.c', 'file-chooser.c')
