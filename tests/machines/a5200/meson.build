a5200_carts = {}
foreach name : ['mistakes', 'probe']
  object = custom_target(f'a5200-@name@-object',
    input: name + '.s',
    output: name + '.o',
    command: [ca65, '-I', meson.project_source_root() / 'src', '@INPUT@', '-o', '@OUTPUT@'],
  )
  a5200_carts += {
    name: custom_target(f'a5200-@name@',
      input: ['probe.cfg', object],
      output: name + '.a52',
      command: [ld65, '-o', '@OUTPUT@', '-C', '@INPUT@'],
      build_by_default: true,
    ),
  }
endforeach

c_tests += {
  'a5200': [files('test-a5200.c'), a5200_carts['probe']],
  'a5200-cartridge': files('test-cartridge.c'),
  'antic': files('test-antic.c', 'bench.c'),
  'burst': files('test-burst.c', 'random-program.c'),
  'cpu6502': files('test-cpu6502.c'),
  'gtia': files('test-gtia.c', 'bench.c'),
  'pokey': files('test-pokey.c', 'bench.c'),
}
python_tests += files('test_a5200_in_mame.py')
