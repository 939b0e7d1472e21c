# What a game supplies.
core_sources += files('game.c', 'problem.c', 'room-edits.c', 'run-memory.c', 'sheet-pixels.c', 'table.c')

# Editing art.
core_sources += files('art-conversion.c', 'art-edit.c', 'art-stroke.c', 'drawing.c')

# The clear check.
core_sources += files('beam.c', 'clear-check.c', 'obstacle.c', 'proofs.c', 'route.c', 'search.c', 'trace.c')

# Makes GAME/MACHINE/symbols.h of an engine's symbols, whose names then begin with GAME_MACHINE_.
engine_symbols = {'output': 'symbols.h', 'command': [symbols_to_header, '@INPUT@', '@OUTPUT@']}

samples_dir = meson.project_source_root() / 'data/samples'

subdir('zx81')
subdir('a5200')
subdir('runner')
subdir('scroller')
subdir('dungeon')
