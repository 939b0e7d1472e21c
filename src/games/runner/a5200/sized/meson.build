# The second build of the engine, for levels that are not 28 by 16.
sized_assembly = sources
foreach source : cart_c
  sized_assembly += custom_target(input: source,
    kwargs: a5200_compile + {'command': [a5200_compile['command'], '-D', 'RUNNER_SIZED']})
endforeach
sized_assembly += custom_target(kwargs: a5200_high_scores, command: high_scores_command)
sized_objects = generator(ca65, kwargs: a5200_assembling, depends: rules_inc).process(sized_assembly,
  extra_args: includes + ['-D', 'RUNNER_SIZED'])
sized_engine = custom_target(kwargs: a5200_engine, input: sized_objects)
sized_moved = custom_target(kwargs: a5200_moved_engine, input: [sized_objects, a5200_gap])

core_headers += custom_target(kwargs: engine_symbols, input: sized_engine[1])
