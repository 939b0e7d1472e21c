test_support_sources = files(
  'a5200-player.c',
  'add-ons.c',
  'adventures.c',
  'art.c',
  'dungeon-levels.c',
  'dungeon-lockstep.c',
  'hearing.c',
  'lockstep.c',
  'player.c',
  'reference.c',
  'route.c',
  'runner-invariants.c',
  'runner-levels.c',
  'scroller-levels.c',
  'scroller-lockstep.c',
  'scroller-zx81.c',
  'story-schema.c',
  'zx81-player.c',
)

test_support = declare_dependency(
  link_with: static_library('test-support', test_support_sources,
    include_directories: '..',
    dependencies: core.partial_dependency(compile_args: true, includes: true, sources: true),
  ),
  sources: files('always-strict.c'),  # nothing refers to it, so a library would leave it out
  include_directories: '..',
  dependencies: core,
)
