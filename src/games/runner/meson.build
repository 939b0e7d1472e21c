core_sources += files(
  'carry-over.c', 'chart.c', 'checks.c', 'explorer.c', 'phrases.c', 'reach.c', 'resume.c',
  'rules.c', 'runner.c', 'shortener.c', 'sights.c', 'solver.c', 'steps.c', 'walkability.c',
)
core_sources += files('sounds.c')
core_sources += gnome.compile_resources('resources', 'runner.gresource.xml', c_name: 'runner',
  source_dir: [meson.current_source_dir(), samples_dir])

rules = custom_target(kwargs: rules_assembly, output: 'rules.asm')
rules_inc = custom_target(kwargs: rules_assembly, output: 'rules.inc')

subdir('zx81')
subdir('a5200')
