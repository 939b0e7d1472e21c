c_tests += {
  'compiler': files('test-compiler.c'),
  'files': files('test-files.c'),
  'text': files('test-text.c'),
}
