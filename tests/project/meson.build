c_tests += {'project-file': files('test-project-file.c')}
c_tests += {'document': files('test-document.c')}
c_tests += {'painter': files('test-painter.c')}
c_tests += {'safety': files('test-safety.c')}
