#include "games/dungeon/sheets.h"

#include "games/art/sheet-pixels.h"

void
dungeon_draw_tile (const Art *art, guint layer, guint8 tile, guint width, guint height,
                   guint32 *pixels)
{
    static const guint8 object_sheets[OBJECT_BOSS] = {
        [OBJECT_START] = DUNGEON_SHEET_HERO,
        [OBJECT_KEY] = DUNGEON_SHEET_KEY,
        [OBJECT_HEART] = DUNGEON_SHEET_HEART,
        [OBJECT_LOCK] = DUNGEON_SHEET_LOCKED,
    };
    guint sheet = DUNGEON_SHEET_FIRST_TILE + tile;

    memset (pixels, 0, sizeof *pixels * width * height);
    if (layer == ROOM_LAYER_WALKABILITY || (layer == ROOM_LAYER_OBJECTS && tile == OBJECT_NONE))
        return;
    if (layer == ROOM_LAYER_OBJECTS)
        sheet = tile < OBJECT_BOSS ? object_sheets[tile]
                                   : DUNGEON_SHEET_FIRST_MONSTER + tile - OBJECT_BOSS;
    sheet_draw_pixels (art, sheet, sheet == DUNGEON_SHEET_HERO ? SOUTH * WALKING_FRAMES : 0,
                       sheet >= DUNGEON_SHEET_FIRST_MONSTER, width, height, pixels);
}
