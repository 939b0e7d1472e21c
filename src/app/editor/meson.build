app_sources += files('definition-editor.c', 'editor.c', 'pane.c')
