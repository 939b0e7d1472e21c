# The dungeon's rulebook, rooms and checks, and both engines held to the rulebook.
c_tests += {
  'dungeon-adventure-proof': files('test-adventure-proof.c'),
  'dungeon-adventure-rules': files('test-adventure-rules.c'),
  'dungeon-edges': files('test-edges.c'),
  'dungeon-resume': files('test-resume.c'),
  'dungeon-rooms': files('test-rooms.c'),
  'dungeon-rules': files('test-rules.c'),
}
slow_c_tests += {
  'dungeon-adventure-lockstep': files('test-adventure-lockstep.c'),
  'dungeon-barrow': files('test-barrow.c'),
  'dungeon-a5200-engine': files('test-a5200-engine.c'),
  'dungeon-a5200-picture': files('test-a5200-picture.c'),
  'dungeon-lockstep': files('test-lockstep.c'),
  'dungeon-sample': files('test-sample.c'),
  'dungeon-zx81-engine': files('test-zx81-engine.c'),
}
python_tests += files('test_dungeon_in_mame.py')
