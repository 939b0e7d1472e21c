# The scroller's rulebook, packing and checks, and both engines held to the rulebook.
c_tests += {
  'scroller-deep': files('test-deep.c'),
  'scroller-rules': files('test-rules.c'),
  'scroller-stages': files('test-stages.c'),
  'scroller-staging': files('test-staging.c'),
}
slow_c_tests += {
  'scroller-a5200-engine': files('test-a5200-engine.c'),
  'scroller-a5200-picture': files('test-a5200-picture.c'),
  'scroller-lockstep': files('test-lockstep.c'),
  'scroller-resume': files('test-resume.c'),
  'scroller-sample': files('test-sample.c'),
  'scroller-zx81-engine': files('test-zx81-engine.c'),
  'scroller-zx81-picture': files('test-zx81-picture.c'),
}
python_tests += files('test_deep_scroller_in_mame.py', 'test_scroller_in_mame.py')
