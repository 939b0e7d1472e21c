/* SPDX-License-Identifier: MIT-0
 *
 * A field's character set. */
#ifndef A5200_FIELD_FONT_H
#define A5200_FIELD_FONT_H

#define FONT_GLYPHS 128
#define GLYPH_LINES 8

#endif
