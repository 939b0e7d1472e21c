/* Turns pictures into art for both machines. */
#pragma once

#include "formats/cutout.h"
#include "formats/import.h"

/* The sheet with this key, in pixels if a machine has it so. An unknown key is
 * TILESPOOL_ERROR_USAGE. */
gboolean picture_art_find_sheet (const Schema *schema, const char *key, SheetId *id,
                                 GError **error);

/* Of SheetId: one for each key that picture_art_find_sheet() knows. */
GArray *picture_art_list_sheets (const Schema *schema);

/* The part that a tile plays in a map. */
typedef struct {
    guint weight;       /* its say in the choice of colours: 1 for a rare tile, and 0 for none */
    gboolean is_ground; /* it is free, in a map that has walls to tell it from */
    gboolean is_empty;  /* it has no picture, and stands for the cells that have nothing */
} TileRole;

/* @pictures has one for each tile of the first layer. Those with no surface are left alone, and
 * those whose tile has no sheet of its own lose theirs. With @recolour, the scenery gets the
 * colours that suit them best. @roles has one for each tile too, or is NULL. */
void picture_art_draw_tiles (Import *import, Cutout *pictures, const TileRole *roles,
                             gboolean recolour);

/* The same for pictures in colours of their own, when the scenery must keep its colours. */
void picture_art_add_tiles (Import *import, Cutout *pictures);

/* With fewer than the sheet's frames, they are repeated. A sprite takes its picture's colour. */
void picture_art_draw_sheet (Project *project, SheetId id, const Cutout *frames, guint n_frames);

/* The 5200's sheet for a tile of the first layer, if it has a still one of its own. */
gboolean picture_art_find_tile_sheet (const Schema *schema, guint tile, SheetId *id);

/* Takes @picture as just what @machine is to show. The other follows, as in the art editor. */
void picture_art_redraw_tile (Project *project, ArtSet set, guint tile, const Cutout *picture);

/* The first defined tile that the 5200 shows as it would show @picture, or -1. */
int picture_art_find_same_tile (const Project *project, const Cutout *picture);

/* Notes that @count pictures, if any, found no place. */
void picture_art_note_spare (Import *import, guint count);
