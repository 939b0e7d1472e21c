runner_rules = files('rules.c')
runner_rules_header = files('rules.h')

core_sources += [runner_rules, files('checks.c', 'reach.c', 'runner.c', 'walkability.c')]
core_sources += files('carry-over.c', 'resume.c')
core_sources += files('chart.c', 'explorer.c', 'shortener.c', 'solver.c', 'steps.c')
core_sources += gnome.compile_resources('runner-resources', 'runner.gresource.xml',
  c_name: 'runner',
  source_dir: meson.project_source_root() / 'data/samples',
)

subdir('zx81')
subdir('a5200')
