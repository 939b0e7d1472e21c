c_tests += {'level-text': files('test-level-text.c')}
