core_sources += files('chips.c', 'effect-packing.c', 'repeats.c', 'sound-table.c', 'tune-packing.c')
