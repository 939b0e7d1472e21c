test_support = declare_dependency(
  link_with: static_library('test-support', files('reference.c', 'route.c'),
    include_directories: '..',
  link_with: static_library('test-support', files('reference.c', 'runner-levels.c'), include_directories: '..',
    dependencies: core.partial_dependency(compile_args: true, includes: true, sources: true)),
  include_directories: '..',
  dependencies: core,
)
