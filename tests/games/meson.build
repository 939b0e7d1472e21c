c_tests += {'art': files('test-art.c')}

subdir('runner')
subdir('scroller')
subdir('dungeon')
