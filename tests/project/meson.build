c_tests += {
  'arranging': files('test-arranging.c'),
  'composer': files('test-composer.c'),
  'new-levels': files('test-new-levels.c'),
  'painter': files('test-painter.c'),
  'overworld': files('test-overworld.c', 'painting.c'),
  'project-file': files('test-project-file.c'),
  'records': files('test-records.c'),
  'safety': files('test-safety.c'),
  'shapes': files('test-shapes.c'),
  'soundtrack': files('test-soundtrack.c'),
  'stamps': files('test-stamps.c', 'painting.c'),
  'terrains': files('test-terrains.c', 'painting.c'),
}
slow_c_tests += {'document': files('test-document.c'), 'merging': files('test-merging.c')}
python_tests += files('test_fixtures.py')
