# The second build of the engine, for games that use the rules of deep.h.
deep_assembly = sources
foreach source : cart_c + files('../cart/deep.c')
  deep_assembly += custom_target(input: source, output: '@PLAINNAME@.s', depfile: '@PLAINNAME@.d',
    command: [a5200_compile['command'], '-D', 'SCROLLER_DEEP'])
endforeach
deep_assembly += custom_target(kwargs: a5200_high_scores, command: high_scores_command)
deep_objects = generator(ca65, kwargs: a5200_assembling, depends: rules_inc).process(deep_assembly,
  extra_args: includes + ['-D', 'SCROLLER_DEEP'])
deep_engine = custom_target(kwargs: a5200_engine, input: deep_objects)
deep_moved = custom_target(kwargs: a5200_moved_engine, input: [deep_objects, a5200_gap])

core_headers += custom_target(kwargs: engine_symbols, input: deep_engine[1])
