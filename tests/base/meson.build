c_tests += {
  'files': files('test-files.c'),
  'text': files('test-text.c'),
}
