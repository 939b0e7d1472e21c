python_tests += files('test_art.py', 'test_definitions.py')
python_tests += files('test_bands.py', 'test_editing.py', 'test_files.py', 'test_playing.py')
python_tests += files('test_canvas.py', 'test_painting.py', 'test_scroller.py')
c_tests += {'pixels': files('test-pixels.c', '../../src/app/pixels.c')}
python_tests += files('test_accessibility.py', 'test_desktop.py', 'test_levels.py', 'test_safety.py')
python_tests += files('test_clear_check.py')
python_tests += files('test_exporting.py')
python_tests += files('test_dungeon.py')
