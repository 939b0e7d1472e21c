cli_sources = files('check.c', 'command.c', 'export.c', 'import.c', 'main.c', 'new.c', 'replay.c', 'run.c', 'solve.c')
