core_sources += files('beam.c', 'clear-check.c', 'obstacle.c', 'proofs.c', 'route.c', 'search.c', 'trace.c')
core_sources += files('table.c')
core_sources += files('art-conversion.c', 'art-edit.c', 'art-stroke.c', 'drawing.c', 'game.c', 'problem.c', 'run-memory.c', 'sheet-pixels.c', 'zx81-shell.c')
core_sources += files('room-edits.c')

subdir('a5200')
subdir('runner')
subdir('scroller')
subdir('dungeon')
