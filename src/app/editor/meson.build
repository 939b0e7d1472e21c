app_sources += files(
  'art-editor.c',
  'definition-editor.c',
  'dialogs.c',
  'editor.c',
  'marks.c',
  'pane.c',
  'sheet-picture.c',
  'sheet-view.c',
  'tile-set.c',
  'verdict-job.c',
  'verdicts.c',
)
