c_tests += {'fuzz-found': files('test-found.c', 'targets.c')}

# Only `./dev fuzz` builds it, with clang.
executable('fuzzer', 'fuzzer.c', 'targets.c',
  include_directories: '..',
  dependencies: core,
  link_args: '-fsanitize=fuzzer',
  build_by_default: false,
)
