shared_module('frame-timer', 'frame-timer.c', dependencies: adwaita)
