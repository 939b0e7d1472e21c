core_sources += files('run-memory.c', 'sounds.c', 'target.c')

# Makes GAME/rules.asm and GAME/rules.inc of a rulebook's constants and layouts.
rules_assembly = {
  'input': ['rules.c', 'rules.h', files('../rulebook.h')],
  'output': ['rules.asm', 'rules.inc'],
  'command': [rules_to_assembly, cc65, '@INPUT0@', '@OUTPUT@'],
}

# Makes GAME/MACHINE/symbols.h of an engine's symbols, whose names then begin with GAME_MACHINE_.
engine_symbols = {'output': 'symbols.h', 'command': [symbols_to_header, '@INPUT@', '@OUTPUT@']}

subdir('zx81')
subdir('a5200')
