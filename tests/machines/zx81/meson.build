zx81_probe = custom_target('zx81-probe',
  input: 'probe.asm',
  output: 'probe.bin',
  depend_files: zx81_runtime,
  command: [pasmo, '-I', zx81_include_dir, '--bin', '@INPUT@', '@OUTPUT@'],
)

custom_target('zx81-probe-tapes',
  input: zx81_probe,
  output: ['probe.p', 'probe.p81', 'probe.tzx', 'probe.wav'],
  command: [executable('write-tapes', 'write-tapes.c', dependencies: core), '@INPUT@', '@OUTPUT@'],
  build_by_default: true,
)

zx81_mistakes = custom_target('zx81-mistakes',
  input: 'mistakes.asm',
  output: 'mistakes.bin',
  depend_files: zx81_runtime,
  command: [pasmo, '-I', zx81_include_dir, '--bin', '@INPUT@', '@OUTPUT@'],
)

c_tests += {
  'zx81-emulator': [files('test-emulator.c'), zx81_probe],
  'zx81-files': files('test-files.c'),
}
z80ex = cc.find_library('z80ex', required: false)
if z80ex.found()
  c_tests += {'z80': files('test-z80.c')}
  judges += {'z80': z80ex}
endif
slow_c_tests += {'zx81-tapes': files('test-tapes.c', 'tape-checks.c')}
python_tests += files('test_zx81_in_mame.py')
