#include "games/dungeon/blueprint/blueprint.h"

#include "games/dungeon/blueprint/banks.h"
#include "games/dungeon/blueprint/crossings.h"
#include "games/dungeon/blueprint/pieces.h"
#include "games/dungeon/blueprint/writing.h"
#include "games/dungeon/footing.h"
#include "games/dungeon/sheets.h"
#include "games/words/stories.h"
#include "project/tilesets.h"

static guint
giant_picture (const Project *project, guint type)
{
    return definitions_get (project->definitions, ROOM_LAYER_OBJECTS, OBJECT_BOSS + type)
        ->values[MONSTER_PROPERTY_GIANT];
}

static gboolean
has_tile (const Level *level, guint layer, guint tile)
{
    return memchr (level->tiles + (gsize) layer * ROOM_CELLS, (int) tile, ROOM_CELLS) != NULL;
}

/* Water and cracks do not count, as they are plain walls without an item. */
static gboolean
room_is_adventurous (const Project *project, const Level *level)
{
    const Definitions *definitions = project_tile_definitions (project, level);

    for (guint tile = 0; tile < DUNGEON_TILES; tile++) {
        const Nature nature = nature_of_tile (definitions, tile);

        if ((nature == NATURE_HURTS || nature == NATURE_BUSH) &&
            has_tile (level, ROOM_LAYER_TILES, tile))
            return TRUE;
    }
    for (guint type = 0; type < DUNGEON_MONSTER_TYPES; type++)
        if (giant_picture (project, type) &&
            has_tile (level, ROOM_LAYER_OBJECTS, OBJECT_BOSS + type))
            return TRUE;
    return level->objects->len > 0 || project_find_tileset (project, level->room.map) != NO_ID;
}

gboolean
dungeon_is_adventure (const Project *project)
{
    for (guint i = 0; i < project->collections->len; i++) {
        const Record *record = project->collections->pdata[i];

        if ((record->kind == &item_kind && record_has_value (record, ITEM_AT_START)) ||
            (record->kind == &drop_kind && record_has_value (record, DROP_ITEM)) ||
            (record->kind == &story_kind && record_has_value (record, STORY_LEVEL)))
            return TRUE;
    }
    for (guint i = 0; i < project_n_levels (project); i++)
        if (room_is_adventurous (project, project_level (project, i)))
            return TRUE;
    return FALSE;
}

guint
blueprint_giant_picture (const Blueprint *blueprint, guint type)
{
    return blueprint->is_adventure ? giant_picture (blueprint->project, type) : 0;
}

guint
blueprint_add_text (Blueprint *blueprint, char *text)
{
    guint number;

    if (g_ptr_array_find_with_equal_func (blueprint->texts, text, g_str_equal, &number)) {
        g_free (text);
        return number;
    }
    g_ptr_array_add (blueprint->texts, text);
    return blueprint->texts->len - 1;
}

/* Leaves out a monster that the room has no place for, and any large boss but the first. */
static void
add_monster (const Blueprint *blueprint, RoomPlan *room, Cell cell, guint type, guint flag)
{
    const gboolean is_giant = blueprint_giant_picture (blueprint, type) != 0;

    if (room->n_monsters == DUNGEON_MAX_MONSTERS || (is_giant && room->giant >= 0))
        return;
    if (is_giant) {
        room->giant = (int) room->n_monsters;
        cell = (Cell){ MIN (cell.x, ROOM_COLUMNS - GIANT_CELLS),
                       MIN (cell.y, ROOM_ROWS - GIANT_CELLS) };
    }
    room->monsters[room->n_monsters++] = (Monster){ cell_number (cell), type, flag };
    room->n_hidden += flag != NO_FLAG;
}

/* The boss comes first, so that it is never the one left out of a crowded room. */
static void
add_monsters_and_items (const Blueprint *blueprint, RoomPlan *room)
{
    const guint8 *objects = room->level->tiles + (gsize) ROOM_LAYER_OBJECTS * ROOM_CELLS;
    const GPtrArray *things = room->level->objects;

    room->giant = -1;
    for (guint cell = 0; cell < ROOM_CELLS; cell++)
        if (objects[cell] == OBJECT_BOSS)
            add_monster (blueprint, room, cell_from_number (cell), BOSS_TYPE, NO_FLAG);
    for (guint cell = 0; cell < ROOM_CELLS; cell++) {
        if (objects[cell] > OBJECT_BOSS)
            add_monster (blueprint, room, cell_from_number (cell), objects[cell] - OBJECT_BOSS,
                         NO_FLAG);
        if ((objects[cell] == OBJECT_KEY || objects[cell] == OBJECT_HEART) &&
            room->n_items < DUNGEON_MAX_ITEMS) {
            room->items[room->n_items] = objects[cell] == OBJECT_KEY ? ITEM_KEY : ITEM_HEART;
            room->item_cells[room->n_items++] = cell;
        }
    }
    for (guint i = 0; blueprint->is_adventure && i < things->len; i++) {
        const Record *thing = things->pdata[i];

        if (thing->kind == &ambush_kind)
            add_monster (blueprint, room, thing->cell, record_value (thing, AMBUSH_MONSTER),
                         ledger_get_state (blueprint->ledger, thing));
    }
}

static guint8
find_special (const Project *project, const RoomPlan *room)
{
    const guint *values = room->level->room.values;
    guint8 special = (values[ROOM_PROPERTY_SHUT] ? SPECIAL_SHUT : 0) |
                     (room->n_monsters > room->n_hidden ? values[ROOM_PROPERTY_REWARD] : ITEM_NONE);

    if (!has_tile (room->level, ROOM_LAYER_OBJECTS, OBJECT_LOCK))
        return special;
    for (Side side = 0; side < N_SIDES; side++)
        if (level_contains (room->level, find_lock (project, room->level, side)))
            special |= 1 << (SPECIAL_LOCKS_SHIFT + side);
    return special;
}

static Blueprint *
compile (const Project *project, gboolean is_adventure)
{
    g_autoptr (RoomMap) map = room_map_new (project);
    Blueprint *blueprint = g_new (Blueprint, 1);

    *blueprint = (Blueprint){
        project,
        is_adventure,
        ledger_new (is_adventure ? project : NULL),
        g_new0 (RoomPlan, project_n_levels (project)),
        project_n_levels (project),
        g_array_new (FALSE, FALSE, sizeof (Piece)),
        pieces_new_index (),
        g_array_new (FALSE, TRUE, sizeof (Bank)),
        g_ptr_array_new_with_free_func (g_free),
        script_new (),
    };
    FOR_EACH_ROOM (room, blueprint) {
        room->level = project_level (project, room - blueprint->rooms);
        room->variants = g_array_new (FALSE, FALSE, sizeof (Variant));
        room->script = script_new ();
        for (Side side = 0; side < N_SIDES; side++)
            room->links[side] = room_map_follow (map, room->level, side);
        add_monsters_and_items (blueprint, room);
        room->special = find_special (project, room);
    }
    pieces_fill_rooms (blueprint);
    FOR_EACH_ROOM (room, blueprint)
        crossings_plan (blueprint, room);
    if (!is_adventure)
        return blueprint;

    FOR_EACH_ROOM (room, blueprint)
        write_rules_of_things (blueprint, room);
    /* What a room must be able to change back depends on which flags any rule clears. */
    FOR_EACH_ROOM (room, blueprint)
        write_look_rules (blueprint, room);
    write_common_rules (blueprint);
    banks_assign (blueprint);
    return blueprint;
}

Blueprint *
blueprint_new (const Project *project)
{
    return compile (project, dungeon_is_adventure (project));
}

Blueprint *
blueprint_new_plain (const Project *project)
{
    return compile (project, FALSE);
}

void
blueprint_free (Blueprint *blueprint)
{
    FOR_EACH_ROOM (room, blueprint) {
        g_array_unref (room->variants);
        g_ptr_array_unref (room->script);
        g_clear_pointer (&room->palette, g_array_unref);
        g_free (room->cracks);
    }
    ledger_free (blueprint->ledger);
    g_free (blueprint->rooms);
    g_array_unref (blueprint->pieces);
    g_hash_table_unref (blueprint->piece_numbers);
    g_array_unref (blueprint->banks);
    g_ptr_array_unref (blueprint->texts);
    g_ptr_array_unref (blueprint->common_script);
    g_free (blueprint);
}

guint
blueprint_find_start_room (const Blueprint *blueprint)
{
    return find_start_room (blueprint->project, NULL);
}

/* Before a door, and from the south first, as a dungeon is usually entered; or else beside stairs;
 * or else in the middle. */
static int
rank_as_start (const Blueprint *blueprint, const RoomPlan *room, Cell cell)
{
    const int rank = -ABS (2 * cell.x + 1 - ROOM_COLUMNS) - ABS (2 * cell.y + 1 - ROOM_ROWS);

    if (room_plan_find_thing (room, cell_number (cell)) ||
        blueprint_piece (blueprint, room->pieces[cell_number (cell)])->trait)
        return rank - ROOM_CELLS;
    for (Side side = 0; side < N_SIDES; side++) {
        const Cell beside = cell_beside (cell, side);
        const Record *thing;

        if (!level_contains (room->level, beside))
            continue;
        if (room->walks[cell_number (beside)] == CELL_DOOR)
            return rank + ROOM_CELLS * (side == SIDE_SOUTH ? 3 : 2);
        thing = room_plan_find_thing (room, cell_number (beside));
        if (thing && thing->kind == &stairs_kind)
            return rank + ROOM_CELLS;
    }
    return level_get (room->level, ROOM_LAYER_OBJECTS, cell) ? rank - ROOM_CELLS : rank;
}

guint8
room_plan_find_start (const Blueprint *blueprint, const RoomPlan *room)
{
    Cell best = find_object (room->level, OBJECT_START);
    int best_rank = G_MININT;

    if (level_contains (room->level, best))
        return cell_number (best);
    best = (Cell){ ROOM_COLUMNS / 2, ROOM_ROWS / 2 };
    for (guint i = 0; i < ROOM_CELLS; i++) {
        const int rank = room->walks[i] == CELL_FREE
                             ? rank_as_start (blueprint, room, cell_from_number (i))
                             : G_MININT;

        if (rank > best_rank) {
            best = cell_from_number (i);
            best_rank = rank;
        }
    }
    return cell_number (best);
}
