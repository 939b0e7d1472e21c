app_sources += files('overview.c',
  'stroke-cost.c', 'verdict-job.c', 'verdicts.c')
