# The second build of the engine, for games that use the rules of deep.h.
assemble = [pasmo, '-I', '@CURRENT_SOURCE_DIR@/..', '-I', zx81_include_dir, '-I', '@OUTDIR@/../..', '--bin',
  '--equ', 'DEEP=1']
deep = {
  'input': '../engine.asm',
  'depend_files': [zx81_runtime, assembly, files('arms.asm', 'drawing.asm', 'foes.asm')],
  'depends': rules,
}
deep_engine = custom_target(kwargs: deep, output: ['engine.bin', 'engine.symbols'],
  command: [assemble, '--equ', 'MOVED=0', '--public', '@INPUT@', '@OUTPUT@'])
deep_moved = custom_target(kwargs: deep, output: 'engine-moved.bin',
  command: [assemble, '--equ', 'MOVED=1', '@INPUT@', '@OUTPUT@'])

core_headers += custom_target(kwargs: engine_symbols, input: deep_engine[1])
