/* Fills in a cartridge that has a field: an ANTIC 4 playfield (machines/a5200/runtime/field). */
#pragma once

#include "games/engines/a5200/builder.h"
#include "machines/a5200/runtime/field/layout.h"

#include <glib/gi18n-lib.h>

/* field-animation.c */

/* The address of a copy of @bytes in @program, which is appended unless there is one at or after
 * the offset @first. */
guint16 field_share (GByteArray *program, guint first, const GByteArray *bytes);

/* Whether any of @tiles, which has a bit for each, has frames that differ. */
gboolean field_tiles_animate (const Art *art, guint64 tiles);

/* The same as field_share(), for animation.s's list of those of @glyphs that move, with their
 * frames. */
guint16 field_append_animation (GByteArray *program, guint first,
                                const FontGlyph glyphs[FONT_GLYPHS]);

/* field-art.c */

/* Which sheets the field shows, and where in the cartridge they go. */
typedef struct {
    GlyphSet tiles;
    guint first_figure;
    guint last_figure;
    guint extra_figure; /* a sheet that follows those, or 0. Any shapes after it are blank */
    guint16 shape_art;
    guint16 figure_colors;
} FieldArt;

#define FIELD_ART_ADDRESSES(game)                                                                  \
    .shape_art = game##_SHAPE_ART, .figure_colors = game##_FIGURE_COLORS

void field_patch_figures (const FieldArt *field, const Art *art, GByteArray *program);

/* field-bands.c: colour bands as the cartridge's lists of colours. */

gsize field_bands_size (const Project *project, const Level *level);
void field_append_bands (GByteArray *program, const Project *project, const Playlist *levels);
void field_append_level_bands (GByteArray *table, const Project *project, const Level *level);
guint field_count_lists (const Project *project, guint *n_markers);

#define FIELD_BAND_TABLES(game)                                                                    \
    &(const BandTables)                                                                            \
    {                                                                                              \
        field_bands_size, field_append_bands, field_count_lists, field_append_level_bands,         \
            game##_FIELD_LIST_TABLE, A5200_SETTING (game, bands), game##_DISPLAY_LIST,             \
            game##_FIELD_LIST_TABLE_SIZE                                                           \
    }

/* field-pictures.c */

#define FIELD_SCENE_HEIGHT 128

extern const PictureKind field_pictures[N_FIELD_PICTURES];

TitleInks field_choose_inks (const guint8 *scenery_colors);

/* Fills the lines behind the title's sprites with @tiles, in rows. */
void field_draw_parade (Easel *easel, const guint8 *tiles);

/* The fields of a Gallery, and of the title's ScreenKind, that every such game has. */
#define FIELD_GALLERY                                                                              \
    .pictures = field_pictures, .n_pictures = N_FIELD_PICTURES, .choose_inks = field_choose_inks,  \
    .status_ink = PANEL_INK_BRIGHT, .author_top = 62, .legend_top = FIELD_SCENE_HEIGHT + 5
#define FIELD_TITLE                                                                                \
    .compose = gallery_compose_title, .packed_size = gallery_title_size,                           \
    .part_ends = { PARADE_TOP - 2, FIELD_SCENE_HEIGHT, A5200_CANVAS_HEIGHT },                      \
    .hint = N_ ("The sprites appear only until you draw on the title. The ending and game over "   \
                "screens show rows 1 to 128 of it.")

/* The fields of an Engine that its @field, a FieldArt, decides. */
#define FIELD_ENGINE(game, field)                                                                  \
    A5200_ENGINE (game), .art_size = game##_FIELD_ART_SIZE, .glyph_set = &(field).tiles,           \
                         .band_tables = FIELD_BAND_TABLES (game)
