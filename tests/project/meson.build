c_tests += {'project-file': files('test-project-file.c')}
