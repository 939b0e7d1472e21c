/* Turns pictures into art for both machines. */
#pragma once

#include "formats/cutout.h"
#include "formats/import.h"
#include "formats/tone-scale.h"

/* The sheet with this key, in pixels if a machine has it so. An unknown key is
 * TILESPOOL_ERROR_USAGE. */
gboolean picture_art_find_sheet (const Schema *schema, const char *key, SheetId *id,
                                 GError **error);

/* Of SheetId: one for each key that picture_art_find_sheet() knows. */
GArray *picture_art_list_sheets (const Schema *schema);

/* @pictures has an entry for each tile of the first layer. Entries with no surface are skipped, and
 * a tile with no sheet of its own has its entry's surface set to NULL. With @recolour, the scenery
 * gets the colours that suit the pictures best. @roles is indexed likewise, or is NULL. */
void picture_art_draw_tiles (Import *import, Cutout *pictures, const TileRole *roles,
                             gboolean recolour);

/* The same, where a tile that has more than one of @frames becomes animated. */
void picture_art_animate_tiles (Import *import, Cutout *pictures, const TileFrames *frames,
                                const TileRole *roles, gboolean recolour);

/* The same for pictures in colours of their own, when the scenery must keep its colours. */
void picture_art_add_tiles (Import *import, Cutout *pictures);

/* With fewer than the sheet's frames, they are repeated. A sprite takes its picture's colour. */
void picture_art_draw_sheet (Project *project, SheetId id, const Cutout *frames, guint n_frames);

/* The 5200's sheet for a tile of the first layer, if the tile has its own unanimated sheet. */
gboolean picture_art_find_tile_sheet (const Schema *schema, guint tile, SheetId *id);

/* Takes @frames as the tile's exact art in @set. Its twin follows, as in the art editor. */
void picture_art_redraw_tile (Project *project, ArtSet set, guint tile, const TileFrames *frames);

/* The first defined tile that the 5200 shows as it would show @picture, or -1. */
int picture_art_find_same_tile (const Project *project, const Cutout *picture);

/* Adds an import note that @count pictures were left over, unless @count is 0. */
void picture_art_note_spare (Import *import, guint count);
