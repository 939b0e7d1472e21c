shared_module('frame-timer', 'frame-timer.c', dependencies: adwaita)
executable('mending', 'mending.c', dependencies: core)
shared_module('sz81-driver', 'sz81-driver.c')
static_library('atari800-driver', 'atari800-driver.c')
