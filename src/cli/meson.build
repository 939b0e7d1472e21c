cli_sources = files('check.c', 'command.c', 'export.c', 'import.c', 'main.c', 'new.c', 'run.c')
