core_sources += [files('engine.c'), gnome.compile_resources('runner-a5200-resources', 'a5200.gresource.xml', c_name: 'runner_a5200')]
