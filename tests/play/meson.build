c_tests += {
  'session': files('test-session.c'),
  'workload': files('test-workload.c'),
}
slow_c_tests += {'trail': files('test-trail.c')}
