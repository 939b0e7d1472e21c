slow_c_tests += {'zx81-fast-tapes': files('test-fast-tapes.c', 'dub.c', '../tape-checks.c')}
python_tests += files('test_fast_export.py', 'test_fast_tapes_in_mame.py')
