core_sources += files(
  'game.c', 'look-alikes.c', 'problem.c', 'record-checks.c', 'room-edits.c', 'table.c',
  'uses.c', 'variants.c',
)

samples_dir = meson.project_source_root() / 'data/samples'

subdir('art')
subdir('solving')
subdir('words')
subdir('engines')
subdir('runner')
subdir('scroller')
subdir('dungeon')
subdir('map')
