c_tests += {'pixels': files('test-pixels.c', '../../src/app/parts/pixels.c')}

python_tests += files(
  'test_accessibility.py',
  'test_art.py',
  'test_bands.py',
  'test_canvas.py',
  'test_clear_check.py',
  'test_definitions.py',
  'test_desktop.py',
  'test_dungeon.py',
  'test_editing.py',
  'test_export_again.py',
  'test_exporting.py',
  'test_files.py',
  'test_importing.py',
  'test_levels.py',
  'test_painting.py',
  'test_playing.py',
  'test_safety.py',
  'test_scroller.py',
  'test_tapes.py',
  'test_translations.py',
)
