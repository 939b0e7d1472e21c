shared_module('frame-timer', 'frame-timer.c', dependencies: adwaita)
executable('mending', 'mending.c', dependencies: core)
