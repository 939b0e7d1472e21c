core_sources += files(
  'atlas.c', 'checks.c', 'dungeon.c', 'edges.c', 'errand.c', 'footing.c', 'packing.c', 'quest.c', 'reach.c',
  'phrases.c', 'resume.c', 'rules.c', 'sheets.c', 'solver.c', 'tables.c', 'walks.c',
)
core_sources += files('adventure/things.c')
core_sources += gnome.compile_resources('resources', 'dungeon.gresource.xml', c_name: 'dungeon',
  source_dir: [meson.current_source_dir(), samples_dir])

rules = custom_target(kwargs: rules_assembly, output: 'rules.asm')
rules_inc = custom_target(kwargs: rules_assembly, output: 'rules.inc')

subdir('zx81')
subdir('a5200')
