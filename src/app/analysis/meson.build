app_sources += files('overview.c', 'program-watch.c',
  'stroke-cost.c', 'verdict-job.c', 'verdicts.c')
