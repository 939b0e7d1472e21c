core_sources += files(
  'disassembly-6502.c', 'disassembly-z80.c',
  'emulator.c',
  'fault-report.c',
  'held-controls.c',
  'input-script.c',
  'listening.c',
  'own-preview.c',
  'picture.c',
  'play-test.c',
  'recording.c',
  'replay.c',
  'replayer.c', 'rewind.c', 'trail.c',
  'session.c',
  'trial.c',
  'workload.c',
)

# Kept out of the core, so that the command line does not load SDL.
device_sources = files('gamepad.c', 'sound-output.c', 'tape-deck.c')
