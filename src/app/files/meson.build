app_sources += files(
  'art-proof.c',
  'export-all.c',
  'export-dialog.c',
  'export-job.c',
  'import-dialog.c',
  'import-job.c',
  'loading.c',
  'play-file.c',
  'recovery.c',
  'saving.c',
  'tape-dialog.c',
  'tape-job.c',
)
