cli_sources = files('check.c', 'command.c', 'export.c', 'import.c', 'main.c', 'new.c', 'program.c', 'quest-report.c', 'replay.c', 'run.c', 'solve.c')
