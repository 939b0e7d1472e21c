c_tests += {'project-file': files('test-project-file.c')}
c_tests += {'document': files('test-document.c')}
