# The dungeon's rulebook, rooms and checks, and both engines held to the rulebook.
c_tests += {'dungeon-rules': files('test-rules.c')}
c_tests += {'dungeon-rooms': files('test-rooms.c')}
c_tests += {'dungeon-resume': files('test-resume.c')}
c_tests += {'dungeon-lockstep': files('test-lockstep.c')}
c_tests += {'dungeon-sample': files('test-sample.c')}
c_tests += {'dungeon-zx81-engine': files('test-zx81-engine.c')}
c_tests += {'dungeon-a5200-engine': files('test-a5200-engine.c')}
c_tests += {'dungeon-a5200-picture': files('test-a5200-picture.c')}
c_tests += {'dungeon-capacity': files('test-capacity.c')}
python_tests += files('test_dungeon_in_mame.py')
