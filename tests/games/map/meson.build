slow_c_tests += {'map-viewer': files('test-viewer.c')}
python_tests += files('test_many_screens.py', 'test_map_in_mame.py', 'test_starters.py')
