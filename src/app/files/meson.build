app_sources += files(
  'art-proof.c',
  'export-dialog.c',
  'export-job.c',
  'import-dialog.c',
  'import-job.c',
  'loading.c',
  'play-file.c',
  'receipts.c',
  'recovery.c',
  'saving.c',
  'tape-dialog.c',
  'tape-job.c',
)
