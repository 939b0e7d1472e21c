/* The pictures of story screens, which end every game's tables of sheets. */
#pragma once

#include "project/schema.h"

#include <glib/gi18n-lib.h>

#define STORY_PICTURE_COLUMNS 20
#define STORY_PICTURE_ROWS 10
#define STORY_PICTURE_PIXELS 100
#define STORY_PICTURE_LINES 80

/* clang-format off */
#define FOR_EACH_STORY_PICTURE(ROW, ...) \
    ROW ("story-1", N_ ("Picture 1"), 0, __VA_ARGS__), ROW ("story-2", N_ ("Picture 2"), 1, __VA_ARGS__), \
    ROW ("story-3", N_ ("Picture 3"), 2, __VA_ARGS__), ROW ("story-4", N_ ("Picture 4"), 3, __VA_ARGS__), \
    ROW ("story-5", N_ ("Picture 5"), 4, __VA_ARGS__), ROW ("story-6", N_ ("Picture 6"), 5, __VA_ARGS__)

#define ZX81_STORY_SHEET(key, name, n, first_twin) \
    { key, name, STORY_PICTURE_COLUMNS, STORY_PICTURE_ROWS, 1, 0xBF, MEDIUM_CHARACTERS, GROUP_STORY, \
      .twin = &(const Twin){ { ART_A5200, (first_twin) + (n) } } }
#define A5200_STORY_SHEET(key, name, n, inks, first_twin) \
    { key, name, STORY_PICTURE_PIXELS, STORY_PICTURE_LINES, 1, 3, MEDIUM_PIXELS, GROUP_STORY, inks, \
      &(const Twin){ { ART_ZX81, (first_twin) + (n) }, { 0 }, 3 } }

/* @first_twin is the number of the other machine's first such sheet. */
#define ZX81_STORY_SHEETS(first_twin) FOR_EACH_STORY_PICTURE (ZX81_STORY_SHEET, first_twin)
#define A5200_STORY_SHEETS(inks, first_twin) FOR_EACH_STORY_PICTURE (A5200_STORY_SHEET, inks, first_twin)
/* clang-format on */
