subdir('runner')
