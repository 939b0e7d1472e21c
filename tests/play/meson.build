c_tests += {
  'play-test': files('test-play-test.c'),
  'session': files('test-session.c'),
  'workload': files('test-workload.c'),
}
slow_c_tests += {'listening': files('test-listening.c'), 'trail': files('test-trail.c')}
slow_c_tests += {'own-program': files('test-own-program.c')}
