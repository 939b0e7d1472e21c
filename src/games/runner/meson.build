# What runs the rulebook is built twice: see builds.h.
built_twice = files(
  'archive.c', 'atlas.c', 'burst.c', 'carry-over.c', 'chart.c', 'checks.c', 'completion.c',
  'digging.c', 'explorer.c', 'ground.c', 'judge.c', 'mender.c', 'plan.c', 'pursuit.c', 'reach.c',
  'resume.c', 'round.c', 'rules.c', 'shortener.c', 'situations.c', 'solver.c', 'steps.c',
  'walkability.c',
)
core_sources += built_twice + files('phrases.c', 'runner.c', 'sights.c')
core_parts += static_library('runner-sized', built_twice, 'sized.c',
  c_args: '-DRUNNER_SIZED', include_directories: '../..', dependencies: core_dependencies)
core_sources += files('sounds.c')
core_sources += gnome.compile_resources('resources', 'runner.gresource.xml', c_name: 'runner',
  source_dir: [meson.current_source_dir(), samples_dir])

runner_rules = rules_assembly + {'depend_files': [rules_assembly['depend_files'], files('builds.h')]}
rules = custom_target(kwargs: runner_rules, output: 'rules.asm')
rules_inc = custom_target(kwargs: runner_rules, output: 'rules.inc')
sized_rules = custom_target(output: 'sized-rules.asm',
  kwargs: runner_rules + {'command': [rules_assembly['command'], '--define', 'RUNNER_SIZED']})

subdir('zx81')
subdir('a5200')
