# The runner's rulebook and checks, and both engines held to the rulebook.
c_tests += {
  'runner-bands': files('test-bands.c'),
  'runner-checks': files('test-checks.c'),
  'runner-invariants': files('test-invariants.c'),
  'runner-resume': files('test-resume.c'),
  'runner-rules': files('test-rules.c'),
  'runner-sample': files('test-sample.c'),
}
slow_c_tests += {
  'runner-a5200-engine': files('test-a5200-engine.c'),
  'runner-lockstep': files('test-lockstep.c'),
  'runner-zx81-engine': files('test-zx81-engine.c'),
}
python_tests += files('test_runner_in_mame.py')
