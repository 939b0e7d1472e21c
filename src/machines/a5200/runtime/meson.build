# What the 5200 engines share: code for the cartridge, and the host's side of it.
core_sources += files('canvas.c', 'lettering.c', 'rom.c')

a5200_bare_runtime = a800_port + files('clock.s', 'controls.s', 'start.s')
a5200_runtime = a5200_bare_runtime + files('bitmap.s', 'decode.s', 'display-list.s', 'picture.s', 'text.s')
a5200_player = files('sound.s', 'tunes.s')
a5200_runtime += a5200_player + files('level-tunes.s')
a5200_runtime_c = files('digits.c', 'dimming.c', 'session.c', 'story.c')

# The parts that only some engines have. A field's assembly includes its engine's layout.inc.
a5200_bitmap_bands_c = files('bands.c')
a5200_score_c = files('score.c')
a5200_field = files(
  'field/animation.s', 'field/channels.s', 'field/field.s', 'field/scene.s', 'field/sprites.s',
)
a5200_field_c = files('field/life.c', 'field/screens.c')

a5200_tool_arguments = [
  '-t', 'none', '-I', meson.project_source_root() / 'src', '--create-dep', '@DEPFILE@',
  '-o', '@OUTPUT@', '@INPUT@',
]
# A target, because Meson 1.0 cannot chain generators.
a5200_compile = {
  'output': '@PLAINNAME@.s',
  'depfile': '@PLAINNAME@.d',
  'command': [cc65, '-Oirs', '-Cl', '-W', 'error', a5200_tool_arguments],
}
# Each game adds a command, which names the segment of this part.
a5200_high_scores = {
  'input': files('high-scores.c'),
  'output': 'high-scores.c.s',
  'depfile': 'high-scores.c.d',
}
a5200_assembling = {
  'output': '@PLAINNAME@.o',
  'depfile': '@PLAINNAME@.d',
  'arguments': ['@EXTRA_ARGS@', a5200_tool_arguments],
}

# A target that makes an engine's code and symbols of its objects.
a5200_linker_config = files('cartridge.cfg')
a5200_engine = {
  'output': ['engine.bin', 'engine.labels'],
  'depend_files': a5200_linker_config,
  'command': [
    ld65, '-C', a5200_linker_config, '-o', '@OUTPUT0@', '-Ln', '@OUTPUT1@', '@INPUT@', 'none.lib',
  ],
}

# The same with its optional parts moved (relocation.h). Its input also has a5200_gap.
a5200_gap = custom_target(input: 'gap.s', output: 'gap.o', command: [ca65, '-o', '@OUTPUT@', '@INPUT@'])
a5200_moved_engine = {
  'output': 'engine-moved.bin',
  'depend_files': a5200_linker_config,
  'command': [ld65, '-C', a5200_linker_config, '-o', '@OUTPUT@', '@INPUT@', 'none.lib'],
}

a5200_listener = custom_target(
  input: generator(ca65, kwargs: a5200_assembling).process('listener.s', a5200_player),
  output: 'listener.bin',
  depend_files: a5200_linker_config,
  command: [ld65, '-C', a5200_linker_config, '-o', '@OUTPUT@', '@INPUT@', 'none.lib'],
)
