dungeon_rules = files('rules.c')

core_sources += [dungeon_rules, files('checks.c', 'dungeon.c', 'footing.c', 'packing.c', 'resume.c', 'sheets.c')]
core_sources += files('atlas.c', 'errand.c', 'quest.c', 'reach.c', 'solver.c')
core_sources += gnome.compile_resources('dungeon-resources', 'dungeon.gresource.xml',
  c_name: 'dungeon',
  source_dir: [meson.current_source_dir(), meson.project_source_root() / 'data/samples'],
)

subdir('zx81')
subdir('a5200')
core_sources += files('tables.c')
