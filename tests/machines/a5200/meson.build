c_tests += {'cpu6502': files('test-cpu6502.c')}
