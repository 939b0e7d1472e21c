/* Rows that every game's table of 5200 sheets has. */
#pragma once

#include "machines/a5200/runtime/lettering.h"
#include "project/schema.h"

#include <glib/gi18n-lib.h>

/* clang-format off */

/* A SheetKind's fields from the width to the inks. */
#define COLORS(count, inks) count, 1, 1, 0xFE, MEDIUM_COLOURS, GROUP_COLOURS, inks
#define TITLE_SCREEN(inks) A5200_CANVAS_WIDTH, A5200_CANVAS_HEIGHT, 1, 3, MEDIUM_PIXELS, GROUP_TITLE, inks
#define LETTERING(width, count, inks) width, A5200_GLYPH_HEIGHT, count, 1, MEDIUM_PIXELS, GROUP_LETTERING, inks

#define LETTERING_SHEETS(inks) \
    { "letters", N_ ("Letters"), LETTERING (A5200_LETTER_WIDTH, 26, inks) }, \
    { "digits", N_ ("Digits"), LETTERING (A5200_DIGIT_WIDTH, 10, inks) }, \
    { "marks", N_ ("Punctuation"), LETTERING (A5200_LETTER_WIDTH, sizeof A5200_MARKS - 1, inks) }

/* A game with a field has these for its tiles' Inks and, with their keys, for its BandColours. */
#define FIELD_INKS(colours) \
    { N_ ("Background"), colours, 0 }, \
    { N_ ("Scenery 1"), colours, 1 }, \
    { N_ ("Scenery 2"), colours, 2 }, \
    { N_ ("Scenery 3"), colours, 3 }
#define FIELD_BAND_COLOURS(colours) \
    { "background", N_ ("Background"), colours, 0 }, \
    { "scenery-1", N_ ("Scenery 1"), colours, 1 }, \
    { "scenery-2", N_ ("Scenery 2"), colours, 2 }, \
    { "scenery-3", N_ ("Scenery 3"), colours, 3 }

/* clang-format on */
