c_tests += {
  'dungeon-capacity': files('test-dungeon-capacity.c'),
  'fitting': files('test-fitting.c'),
  'parts': files('test-parts.c'),
}
slow_c_tests += {'many-levels': files('test-many-levels.c')}
