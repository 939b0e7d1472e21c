/* SPDX-License-Identifier: MIT-0 */
#include "cart.h"

#include <string.h>

#define CELL_CHARACTERS 4
#define CELL_ROWS 2

static uint8_t shown_items[REWARD + 1];
static uint8_t i;

/* Faster than dungeon_picture() alone. */
void
draw_cell (void)
{
    put_picture (dungeon.cells[cell] & CELL_DOOR ? dungeon_picture (cell)
                                                 : (uint8_t) (dungeon.cells[cell] & CELL_TILE));
}

void
draw_items (void)
{
    for (i = 0; i <= REWARD; ++i) {
        if (shown_items[i] == dungeon.item[i])
            continue;
        shown_items[i] = dungeon.item[i];
        cell = dungeon.item_cell[i];
        if (dungeon.item[i])
            put_picture (PICTURE_OF_ITEM (dungeon.item[i]));
        else
            draw_cell ();
    }
}

void
update_room (void)
{
    if (dungeon.events & DUNGEON_EVENT_DOORS)
        for (cell = 0; cell < ROOM_CELLS; ++cell)
            if (dungeon.cells[cell] & CELL_DOOR)
                draw_cell ();
    if (dungeon.events & (DUNGEON_EVENT_ITEM | DUNGEON_EVENT_KILL))
        draw_items ();
}

/* Lists the glyphs that this room can never show, which stamps may borrow. */
static void
find_spare_glyphs (void)
{
    static uint8_t character, code;

    memset (is_shown, 0, DUNGEON_TILES);
    memset (is_shown + DUNGEON_TILES, 1, N_CELL_PICTURES - DUNGEON_TILES);
    for (cell = 0; cell < ROOM_CELLS; ++cell) {
        i = dungeon.cells[cell] & CELL_TILE;
        is_shown[i] = 1;
    }
    memset (is_used, 0, FONT_GLYPHS);
    for (i = 0; i != N_CELL_PICTURES; ++i) {
        if (!is_shown[i])
            continue;
        for (character = i; character < (uint8_t) (CELL_CHARACTERS * N_CELL_PICTURES);
             character += N_CELL_PICTURES) {
            code = tile_codes[character];
            is_used[code] = 1;
        }
    }
    n_spare_glyphs = 0;
    for (code = 0; code < FONT_GLYPHS && n_spare_glyphs < MOST_SPARE_GLYPHS; ++code) {
        if (!is_used[code]) {
            spare_glyphs[n_spare_glyphs] = code;
            ++n_spare_glyphs;
        }
    }
}

static void
color_room (void)
{
    band = DATA_AT (settings.bands);
    for (i = dungeon.room; i != 0; --i)
        skip_bands ();
    for (i = 0; i < ROOM_ROWS; ++i)
        color_row (i, CELL_ROWS * (ROOM_ROWS - 1 - i));
}

void
draw_field (void)
{
    field_start ();
    color_room ();
    if (is_quest) {
        load_pictures ();
    } else {
        memcpy (picture_codes, tile_codes, CELL_CHARACTERS * N_CELL_PICTURES);
        find_spare_glyphs ();
    }
    start_room_animation (dungeon.room);
    for (cell = 0; cell < ROOM_CELLS; ++cell)
        draw_cell ();
    memset (shown_items, ITEM_NONE, sizeof shown_items);
    draw_items ();
    begin_figures ();
    set_scene ();
}
