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

/* @pictures has one for each tile of the first layer. Those with no surface are left alone, and
 * those whose tile has no sheet of its own lose theirs. With @recolour, the scenery gets the
 * colours that suit them best. */
void picture_art_draw_tiles (Import *import, Cutout *pictures, gboolean recolour);

/* With fewer than the sheet's frames, they are repeated. A figure takes its picture's colour. */
void picture_art_draw_sheet (Project *project, SheetId id, const Cutout *frames, guint n_frames);
