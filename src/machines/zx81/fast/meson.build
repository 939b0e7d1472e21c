zx81_fast_loader = custom_target('zx81-fast-loader',
  input: 'loader.asm',
  output: ['loader.p', 'loader.symbols'],
  depend_files: zx81_runtime,
  command: [pasmo, '-I', zx81_include_dir, '--bin', '--public', '@INPUT@', '@OUTPUT@'],
)

core_headers += custom_target('zx81-fast-symbols',
  input: zx81_fast_loader[1],
  output: 'symbols.h',
  command: [symbols_to_header, '@INPUT@', '@OUTPUT@'],
)
core_sources += files('fast-block.c', 'fast-reader.c', 'fast-tape.c')
core_sources += gnome.compile_resources('zx81-fast-resources', 'fast.gresource.xml',
  c_name: 'zx81_fast',
  dependencies: zx81_fast_loader[0],
)
