# The scroller's rulebook, packing and checks, and both engines held to the rulebook.
c_tests += {'scroller-rules': files('test-rules.c')}
c_tests += {'scroller-lockstep': files('test-lockstep.c')}
c_tests += {'scroller-sample': files('test-sample.c')}
c_tests += {'scroller-stages': files('test-stages.c')}
c_tests += {'scroller-zx81-engine': files('test-zx81-engine.c')}
c_tests += {'scroller-a5200-engine': files('test-a5200-engine.c')}
c_tests += {'scroller-a5200-picture': files('test-a5200-picture.c')}
c_tests += {'scroller-resume': files('test-resume.c')}
python_tests += files('test_scroller_in_mame.py')
