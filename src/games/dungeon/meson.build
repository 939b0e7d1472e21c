# The sources that both gcc and cc65 compile.
dungeon_rulebook = files(
  'rules.c', 'adventure/giants.c', 'adventure/password.c', 'adventure/quest.c', 'adventure/script.c',
  'adventure/shots.c',
)
core_sources += dungeon_rulebook + files(
  'adventure/checks.c', 'adventure/things.c', 'cell-set.c', 'checks.c', 'dungeon.c', 'edges.c',
  'equipping.c', 'footing.c', 'packing.c', 'parts.c', 'phrases.c', 'resume.c', 'room-tiles.c', 'sheets.c',
  'sights.c', 'tables.c',
)
core_sources += files('sounds.c')
core_sources += gnome.compile_resources('resources', 'dungeon.gresource.xml', c_name: 'dungeon',
  source_dir: [meson.current_source_dir(), samples_dir])

rules = custom_target(kwargs: rules_assembly, output: 'rules.asm')
rules_inc = custom_target(kwargs: rules_assembly, output: 'rules.inc')

subdir('blueprint')
subdir('solving')
subdir('zx81')
subdir('a5200')
