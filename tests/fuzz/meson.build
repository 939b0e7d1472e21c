fuzz_targets = declare_dependency(
  sources: files('input.c', 'machines.c', 'targets.c'),
  include_directories: '..',
  compile_args: '-D_GNU_SOURCE',
  dependencies: core,
  link_args: '-Wl,--wrap=file_read,--wrap=file_read_up_to,--wrap=g_file_test,--wrap=art_new_default',
)

test('fuzz-found', executable('test-fuzz-found', 'test-found.c', dependencies: fuzz_targets),
  protocol: 'tap',
  env: {'G_TEST_SRCDIR': meson.current_source_dir()},
  suite: 'quick',
)

# Only `./dev fuzz` builds it, with clang.
executable('fuzzer', 'fuzzer.c',
  dependencies: fuzz_targets,
  link_args: '-fsanitize=fuzzer',
  build_by_default: false,
)
