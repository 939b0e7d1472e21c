scroller_rules = files('rules.c')

core_sources += [scroller_rules, files('checks.c', 'packing.c', 'resume.c', 'scroller.c')]
core_sources += files('airspace.c', 'solver.c')
core_sources += gnome.compile_resources('scroller-resources', 'scroller.gresource.xml',
  c_name: 'scroller',
  source_dir: [meson.current_source_dir(), meson.project_source_root() / 'data/samples'],
)

subdir('zx81')
subdir('a5200')
core_sources += files('tables.c')
