python_tests += files('test_cli.py')
