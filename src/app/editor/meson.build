app_sources += files('definition-editor.c', 'editor.c',
  'editor-properties.c', 'pane.c')
