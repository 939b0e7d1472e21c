python_tests += files('test_cli.py')
python_tests += files('test_solve.py')
python_tests += files('test_locale.py')
