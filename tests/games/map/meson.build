slow_c_tests += {'map-viewer': files('test-viewer.c')}
