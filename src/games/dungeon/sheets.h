/* The sheets that both machines' art begins with. They are in the same order, so that each can be
 * derived from its twin on the other machine. Each machine's own sheets follow. */
#pragma once

#include "games/art/sheet-rows.h"
#include "games/dungeon/dungeon.h"
#include "games/dungeon/rules.h"

#include <glib/gi18n-lib.h>

#define WALKING_FRAMES 2
#define HERO_FRAMES (4 * WALKING_FRAMES) /* a pair for each direction, from north */
#define SWORD_FRAMES 4                   /* one for each direction */

/* Those from the first tile to the last item are a cell of scenery each, in the order of
 * dungeon_picture() and then of the ITEM_ numbers. */
enum {
    DUNGEON_SHEET_FIRST_TILE,
    DUNGEON_SHEET_LOCKED = PICTURE_LOCKED,
    DUNGEON_SHEET_SHUT = PICTURE_SHUT,
    DUNGEON_SHEET_KEY,
    DUNGEON_SHEET_HEART,
    DUNGEON_SHEET_CONTAINER,
    DUNGEON_SHEET_FIRST_MONSTER,
    DUNGEON_SHEET_HERO = DUNGEON_SHEET_FIRST_MONSTER + DUNGEON_MONSTER_TYPES,
    DUNGEON_SHEET_SWORD,
    DUNGEON_SHEET_PUFF,
    DUNGEON_SHEET_TITLE,
    N_DUNGEON_COMMON_SHEETS
};

enum {
    DUNGEON_GLYPHS_SHOT = N_DUNGEON_COMMON_SHEETS,
    DUNGEON_GLYPHS_BOOMERANG,
    DUNGEON_GLYPHS_FIRST_THING
};

enum {
    DUNGEON_SHEET_SCENERY_COLORS = N_DUNGEON_COMMON_SHEETS,
    DUNGEON_SHEET_HERO_COLORS, /* the hero's, the sword's, then a puff's */
    DUNGEON_SHEET_MONSTER_COLORS,
    DUNGEON_SHEET_LETTERS,
    DUNGEON_SHEET_DIGITS,
    DUNGEON_SHEET_MARKS,
    DUNGEON_SHEET_FIRST_THING
};

#define N_GIANTS 4
#define GIANT_CELLS 2 /* across and down */

/* clang-format off */
#define FOR_EACH_PROP_PICTURE(ROW) \
    ROW (SIGN, "sign", N_ ("Sign")) ROW (CHEST, "chest", N_ ("Chest")) \
    ROW (OPEN_CHEST, "chest-open", N_ ("Open chest")) ROW (BLOCK, "block", N_ ("Block")) \
    ROW (SWITCH_OFF, "switch-off", N_ ("Switch, off")) ROW (SWITCH_ON, "switch-on", N_ ("Switch, on")) \
    ROW (PLATE, "plate", N_ ("Plate")) ROW (GATE, "gate", N_ ("Gate")) ROW (LOCK, "lock", N_ ("Lock")) \
    ROW (STAIRS, "stairs", N_ ("Stairs")) ROW (CAVE, "cave", N_ ("Cave mouth"))
#define FOR_EACH_PERSON_PICTURE(ROW) \
    ROW (ELDER, "person-1", N_ ("Elder")) ROW (VILLAGER, "person-2", N_ ("Villager")) \
    ROW (TRADER, "person-3", N_ ("Trader")) ROW (GUARD, "person-4", N_ ("Guard")) \
    ROW (CHILD, "person-5", N_ ("Child")) ROW (GHOST, "person-6", N_ ("Ghost"))
#define FOR_EACH_ITEM_PICTURE(ROW) \
    ROW (GEM, "item-1", N_ ("Gem")) ROW (COIN, "item-2", N_ ("Coin")) \
    ROW (BOOMERANG, "item-3", N_ ("Boomerang")) ROW (BOMB, "item-4", N_ ("Bomb")) \
    ROW (BOW, "item-5", N_ ("Bow")) ROW (BOOTS, "item-6", N_ ("Boots")) \
    ROW (BLADE, "item-7", N_ ("Great Sword")) ROW (GREAT_KEY, "item-8", N_ ("Great Key")) \
    ROW (QUIVER, "item-9", N_ ("Arrows")) ROW (BELL, "item-10", N_ ("Bell")) \
    ROW (LAMP, "item-11", N_ ("Lamp")) ROW (BOOK, "item-12", N_ ("Book")) \
    ROW (FLASK, "item-13", N_ ("Flask")) ROW (RING, "item-14", N_ ("Ring")) \
    ROW (FLOWER, "item-15", N_ ("Flower")) ROW (CROWN, "item-16", N_ ("Crown"))
#define FOR_EACH_THING_PICTURE(ROW) \
    FOR_EACH_PROP_PICTURE (ROW) FOR_EACH_PERSON_PICTURE (ROW) FOR_EACH_ITEM_PICTURE (ROW)

/* An adventure's sheets follow each machine's own, and are counted from the first of them. Those
 * before the arrow are a cell of scenery each, in which the tile beneath shows through. */
#define THING_SHEET_NAME(constant, key, name) THING_SHEET_ ## constant,
enum {
    FOR_EACH_THING_PICTURE (THING_SHEET_NAME)
    THING_SHEET_ARROW,
    THING_SHEET_FIRST_GIANT,
    N_THING_SHEETS = THING_SHEET_FIRST_GIANT + N_GIANTS
};

#define FOUR_WAYS .frame_names = ((const char *const[]){ N_ ("North"), N_ ("East"), N_ ("South"), N_ ("West") })
#define FOUR_WAYS_WALKING .frame_names = ((const char *const[]){ \
    N_ ("North 1"), N_ ("North 2"), N_ ("East 1"), N_ ("East 2"), \
    N_ ("South 1"), N_ ("South 2"), N_ ("West 1"), N_ ("West 2") })

/* A machine defines THING (constant, key, name), ARROW and GIANT (number). */
#define DUNGEON_THING_SHEETS \
    FOR_EACH_THING_PICTURE (THING) \
    { "arrow", N_ ("Arrow"), ARROW, FOUR_WAYS }, \
    { "giant-1", N_ ("Large boss 1"), GIANT (0) }, { "giant-2", N_ ("Large boss 2"), GIANT (1) }, \
    { "giant-3", N_ ("Large boss 3"), GIANT (2) }, { "giant-4", N_ ("Large boss 4"), GIANT (3) }

#define OF_ROOM_TILE(n) .owner = (&(const TileId){ ROOM_LAYER_TILES, n })
#define OF_MONSTER(n) .owner = (&(const TileId){ ROOM_LAYER_OBJECTS, OBJECT_BOSS + (n) })
#define IN_ORDER { 0, 1, 2, 3, 4, 5, 6, 7 }

/* A machine defines TILE, MONSTER, SCENERY (sheet, group) and FIGURE (sheet, frames, colour). */
#define DUNGEON_COMMON_SHEETS \
    FOR_0_TO_31 (TILE), \
    { "locked", N_ ("Locked door"), SCENERY (DUNGEON_SHEET_LOCKED, GROUP_TILES) }, \
    { "shut", N_ ("Shut door"), SCENERY (DUNGEON_SHEET_SHUT, GROUP_TILES) }, \
    { "key", N_ ("Key"), SCENERY (DUNGEON_SHEET_KEY, GROUP_SPRITES) }, \
    { "heart", N_ ("Heart"), SCENERY (DUNGEON_SHEET_HEART, GROUP_SPRITES) }, \
    { "container", N_ ("One more heart"), SCENERY (DUNGEON_SHEET_CONTAINER, GROUP_SPRITES) }, \
    FOR_0_TO_11 (MONSTER), \
    { "hero", N_ ("Hero"), FIGURE (DUNGEON_SHEET_HERO, HERO_FRAMES, 0), FOUR_WAYS_WALKING }, \
    { "sword", N_ ("Sword"), FIGURE (DUNGEON_SHEET_SWORD, SWORD_FRAMES, 1), FOUR_WAYS }, \
    { "puff", N_ ("Puff of smoke"), FIGURE (DUNGEON_SHEET_PUFF, WALKING_FRAMES, 2) }
/* clang-format on */

/* For any object but OBJECT_NONE. */
guint dungeon_sheet_of_object (guint8 object);

/* As an Engine's draw_tile, for a cell of @width by @height pixels. */
void dungeon_draw_tile (const Art *art, guint layer, guint8 tile, guint width, guint height,
                        guint32 *pixels);
