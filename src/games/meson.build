core_sources += files('game.c', 'problem.c')

subdir('runner')
