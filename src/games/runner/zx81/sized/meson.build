# The second build of the engine, for levels that are not 28 by 16.
assemble = [pasmo, '-I', '@CURRENT_SOURCE_DIR@/..', '-I', zx81_include_dir, '-I', '@OUTDIR@/../..', '--bin',
  '--equ', 'SIZED=1']
sized = {'input': '../engine.asm', 'depend_files': [zx81_runtime, assembly], 'depends': both_rules}
sized_engine = custom_target(kwargs: sized, output: ['engine.bin', 'engine.symbols'],
  command: [assemble, '--equ', 'MOVED=0', '--public', '@INPUT@', '@OUTPUT@'])
sized_moved = custom_target(kwargs: sized, output: 'engine-moved.bin',
  command: [assemble, '--equ', 'MOVED=1', '@INPUT@', '@OUTPUT@'])

core_headers += custom_target(kwargs: engine_symbols, input: sized_engine[1])
