#include "games/dungeon/sheets.h"

#include "games/art/sheet-pixels.h"

guint
dungeon_sheet_of_object (guint8 object)
{
    static const guint8 object_sheets[OBJECT_BOSS] = {
        [OBJECT_START] = DUNGEON_SHEET_HERO,
        [OBJECT_KEY] = DUNGEON_SHEET_KEY,
        [OBJECT_HEART] = DUNGEON_SHEET_HEART,
        [OBJECT_LOCK] = DUNGEON_SHEET_LOCKED,
    };

    return object < OBJECT_BOSS ? object_sheets[object]
                                : DUNGEON_SHEET_FIRST_MONSTER + object - OBJECT_BOSS;
}

void
dungeon_draw_tile (const Art *art, guint layer, guint8 tile, guint width, guint height,
                   guint32 *pixels)
{
    guint sheet = DUNGEON_SHEET_FIRST_TILE + tile;

    memset (pixels, 0, sizeof *pixels * width * height);
    if (layer == ROOM_LAYER_WALKABILITY || (layer == ROOM_LAYER_OBJECTS && tile == OBJECT_NONE))
        return;
    if (layer == ROOM_LAYER_OBJECTS)
        sheet = dungeon_sheet_of_object (tile);
    sheet_draw_pixels (art, sheet, sheet == DUNGEON_SHEET_HERO ? SOUTH * WALKING_FRAMES : 0,
                       sheet >= DUNGEON_SHEET_FIRST_MONSTER, width, height, pixels);
}
