app_sources += gnome.compile_resources('ui-resources', 'ui.gresource.xml',
  source_dir: ['.', '../data/icons'],
  c_name: 'ui',
)
