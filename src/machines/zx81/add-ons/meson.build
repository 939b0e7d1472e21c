zx81_runtime += files(
  'add-ons.asm', 'characters.asm', 'joystick.asm', 'keys.asm', 'setup.asm', 'sound.asm',
)
