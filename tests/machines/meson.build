python_tests += files('test_add_ons.py', 'test_other_programs.py')

subdir('zx81')
subdir('zx81/fast')
subdir('a5200')
subdir('a800')

c_tests += {'strict': [files('test-strict.c'), zx81_mistakes, a5200_carts['mistakes']]}
