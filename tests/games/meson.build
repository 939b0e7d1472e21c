c_tests += {
  'a5200-pal': files('test-a5200-pal.c'),
  'art': files('test-art.c'),
  'computer': files('test-computer.c'),
  'difficulty': files('test-difficulty.c'),
  'mending': files('test-mending.c'),
  'pixel-art': files('test-pixel-art.c'),
  'uses': files('test-uses.c'),
  'look-alikes': files('test-look-alikes.c'),
  'stories': files('test-stories.c'),
  'terrain-edges': files('test-terrain-edges.c'),
  'wording': files('test-wording.c'),
}
slow_c_tests += {
  'clear-check': files('test-clear-check.c'),
  'high-scores': files('test-high-scores.c'),
  'moving-tiles': files('test-moving-tiles.c'),
  'music': files('test-music.c'),
  'random-play': files('test-random-play.c'),
}

python_tests += files('test_high_scores_in_mame.py', 'test_moving_tiles_in_mame.py')
python_tests += files('test_samples_in_atari800.py')

subdir('runner')
subdir('scroller')
subdir('dungeon')
subdir('map')
