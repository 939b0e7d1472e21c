# Proves a dungeon winnable or not.
core_sources += files(
  'attempts.c', 'blame.c', 'dead-ends.c', 'deeds.c', 'errand.c', 'exploring.c', 'options.c', 'planner.c',
  'prospect.c', 'pushing.c', 'reach.c', 'solver.c', 'spending.c', 'stages.c', 'survey.c', 'walks.c',
)
