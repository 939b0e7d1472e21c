core_sources += files(
  'airspace.c', 'boss-check.c', 'checks.c', 'deep-checks.c', 'dodge-room.c', 'ghost.c', 'judge.c',
  'enemy-types.c', 'formations.c', 'packing.c',
  'phrases.c', 'properties.c', 'resume.c', 'rules.c', 'type-packing.c',
  'scroller.c', 'sheets.c', 'sights.c', 'solver.c', 'staging.c', 'tables.c', 'tile-use.c',
  'type-help.c',
)
core_sources += files('sounds.c')
core_sources += gnome.compile_resources('resources', 'scroller.gresource.xml', c_name: 'scroller',
  source_dir: [meson.current_source_dir(), samples_dir])

rules = custom_target(kwargs: rules_assembly, output: 'rules.asm')
rules_inc = custom_target(kwargs: rules_assembly, output: 'rules.inc')

subdir('zx81')
subdir('a5200')
