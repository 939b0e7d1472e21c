c_tests += {'art': files('test-art.c')}
c_tests += {'clear-check': files('test-clear-check.c')}

subdir('runner')
subdir('scroller')
subdir('dungeon')
c_tests += {'random-play': files('test-random-play.c')}
