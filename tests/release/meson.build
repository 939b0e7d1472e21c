# The tree as a whole: its packages, desktop files, manual and structure.
python_tests += files('test_install.py', 'test_tree.py')
