c_tests += {'codecs': files('test-codecs.c')}
