# Compiles a dungeon's rooms and things.
core_sources += files(
  'banks.c', 'blueprint.c', 'common-rules.c', 'cracks.c', 'crossings.c', 'encoding.c', 'ledger.c',
  'look-rules.c', 'password-layout.c', 'pieces.c', 'script.c', 'status-pages.c', 'thing-rules.c',
  'trigger-rules.c',
)
