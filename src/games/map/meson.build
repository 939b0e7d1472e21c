core_sources += files('default-tiles.c', 'map.c', 'object-kinds.c', 'sheets.c', 'tables.c', 'walking.c')
core_sources += gnome.compile_resources('resources', 'map.gresource.xml', c_name: 'map',
  source_dir: samples_dir)

# The viewer has no rulebook in C, only the layout of its data.
viewer_data = {
  'input': 'viewer-data.h',
  'depend_files': rules_assembly['depend_files'],
  'command': rules_assembly['command'],
}
rules = custom_target(kwargs: viewer_data, output: 'rules.asm')
rules_inc = custom_target(kwargs: viewer_data, output: 'rules.inc')

subdir('viewer')
subdir('zx81')
subdir('a5200')
