c_tests += {'session': files('test-session.c')}
