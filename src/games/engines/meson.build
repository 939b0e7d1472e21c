core_sources += files('high-scores.c', 'run-memory.c', 'target.c')

# Writes a rulebook's constants and layouts as GAME/rules.asm or GAME/rules.inc.
rules_assembly = {
  'input': ['rules.c', 'rules.h', files('../rulebook.h', '../../machines/text-codes.h',
    '../../machines/high-scores.h')],
  'depend_files': files('../dungeon/adventure/quest.h', '../scroller/deep.h',
    '../../machines/sound-numbers.h'),
  'command': [rules_to_assembly, cc65, '@INPUT0@', '@OUTPUT@'],
}

# Makes GAME/MACHINE/symbols.h of an engine's symbols, whose names then begin with GAME_MACHINE_.
engine_symbols = {'output': 'symbols.h', 'command': [symbols_to_header, '@INPUT@', '@OUTPUT@']}

subdir('sound')
subdir('zx81')
subdir('a5200')
