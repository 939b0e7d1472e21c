c_tests += {
  'dungeon-capacity': files('test-dungeon-capacity.c'),
  'edit-cost': files('test-edit-cost.c'),
  'fitting': files('test-fitting.c'),
  'parts': files('test-parts.c'),
}
slow_c_tests += {
  'add-ons': files('test-add-ons.c'),
  'characters': files('test-characters.c'),
  'many-levels': files('test-many-levels.c'),
}
python_tests += files('test_add_ons_in_exports.py', 'test_music_in_mame.py')
