probe_object = custom_target('a5200-probe-object',
  input: 'probe.s',
  output: 'probe.o',
  command: [ca65, '@INPUT@', '-o', '@OUTPUT@'],
)
custom_target('a5200-probe',
  input: ['probe.cfg', probe_object],
  output: 'probe.a52',
  command: [ld65, '-o', '@OUTPUT@', '-C', '@INPUT@'],
  build_by_default: true,
)

c_tests += {
  'a5200': files('test-a5200.c'),
  'a5200-cartridge': files('test-cartridge.c'),
  'antic': files('test-antic.c', 'bench.c'),
  'cpu6502': files('test-cpu6502.c'),
  'gtia': files('test-gtia.c', 'bench.c'),
  'pokey': files('test-pokey.c', 'bench.c'),
}
python_tests += files('test_a5200_in_mame.py')
