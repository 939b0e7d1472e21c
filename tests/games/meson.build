c_tests += {'art': files('test-art.c')}

subdir('runner')
subdir('scroller')
subdir('dungeon')
c_tests += {'random-play': files('test-random-play.c')}
