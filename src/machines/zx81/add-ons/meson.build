zx81_runtime += files(
  'add-ons.asm', 'ay-player.asm', 'characters.asm', 'joystick.asm', 'keys.asm', 'setup.asm', 'sound.asm',
)
