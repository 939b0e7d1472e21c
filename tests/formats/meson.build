c_tests += {'level-text': files('test-level-text.c')}
c_tests += {'level-data': files('test-level-data.c')}
python_tests += files('test_fonts.py', 'test_tile_sheets.py')
python_tests += files('test_own_engine.py', 'test_painted_art.py', 'test_patching.py')
c_tests += {'room-text': files('test-room-text.c')}
python_tests += files('test_broken_files.py', 'test_pictures.py', 'test_runner_sets.py', 'test_tiled.py')
python_tests += files('test_foreign_maps.py', 'test_typed_maps.py')
python_tests += files('test_adventures.py')
