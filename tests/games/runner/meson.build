# The rulebook, and both engines held to it.
c_tests += {'runner-rules': files('test-rules.c')}
c_tests += {'runner-invariants': files('test-invariants.c')}
c_tests += {'runner-sample': files('test-sample.c')}
c_tests += {'runner-a5200-engine': [files('test-a5200-engine.c')]}
c_tests += {'runner-lockstep': files('test-lockstep.c')}
c_tests += {'runner-checks': files('test-checks.c')}
c_tests += {'runner-zx81-engine': files('test-zx81-engine.c')}
python_tests += files('test_runner_in_mame.py')
c_tests += {'runner-bands': files('test-bands.c')}
c_tests += {'runner-resume': files('test-resume.c')}
c_tests += {'runner-many-levels': files('test-many-levels.c')}
