c_tests += {'session': files('test-session.c')}
c_tests += {'trail': files('test-trail.c')}
c_tests += {'workload': files('test-workload.c')}
