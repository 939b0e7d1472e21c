c_tests += {'a800-loading': files('test-loading.c')}
