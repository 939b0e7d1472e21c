slow_c_tests += {'map-viewer': files('test-viewer.c')}
python_tests += files('test_many_screens.py')
