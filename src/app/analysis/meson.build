app_sources += files('overview.c', 'verdict-job.c', 'verdicts.c')
