# The runner's rulebook and checks, and both engines held to the rulebook.
c_tests += {
  'runner-bands': files('test-bands.c'),
  'runner-checks': files('test-checks.c'),
  'runner-invariants': files('test-invariants.c'),
  'runner-resume': files('test-resume.c'),
  'runner-rules': files('test-rules.c'),
  'runner-search': files('test-search.c'),
  'runner-sized-rules': files('test-rules.c'),
  'runner-sample': files('test-sample.c'),
}
slow_c_tests += {
  'runner-a5200-engine': files('test-a5200-engine.c'),
  'runner-lockstep': files('test-lockstep.c'),
  'runner-sizes': files('test-sizes.c', '../../support/runner-invariants.c', '../../support/runner-levels.c'),
  'runner-zx81-engine': files('test-zx81-engine.c'),
}
c_test_flags += {'runner-sized-rules': '-DRUNNER_SIZED', 'runner-sizes': '-DRUNNER_SIZED'}
python_tests += files('test_runner_in_mame.py')
