core_sources += files(
  'airspace.c', 'boss-check.c', 'checks.c', 'packing.c', 'phrases.c', 'resume.c', 'rules.c',
  'scroller.c', 'sheets.c', 'sights.c', 'solver.c', 'tables.c',
)
core_sources += gnome.compile_resources('resources', 'scroller.gresource.xml', c_name: 'scroller',
  source_dir: [meson.current_source_dir(), samples_dir])

rules = custom_target(kwargs: rules_assembly, output: 'rules.asm')
rules_inc = custom_target(kwargs: rules_assembly, output: 'rules.inc')

subdir('zx81')
subdir('a5200')
