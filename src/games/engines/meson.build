core_sources += files('run-memory.c', 'target.c')

# Makes GAME/MACHINE/symbols.h of an engine's symbols, whose names then begin with GAME_MACHINE_.
engine_symbols = {'output': 'symbols.h', 'command': [symbols_to_header, '@INPUT@', '@OUTPUT@']}

subdir('zx81')
subdir('a5200')
