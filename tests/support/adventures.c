#include "support/adventures.h"

#include "games/words/stories.h"
#include "project/objects.h"
#include "project/references.h"
#include "project/rooms.h"
#include "project/tilesets.h"

#define ONE_IN(n) (g_rand_int_range (random, 0, n) == 0)
#define GIANT_TYPE 2

static void
define_tile (Project *project, guint8 tile, Footing footing, Nature nature)
{
    guint *values = project_edit_definition (project, ROOM_LAYER_TILES, tile)->values;

    values[ROOM_TILE_PROPERTY_FOOTING] = footing;
    values[ROOM_TILE_PROPERTY_NATURE] = nature;
    values[ROOM_TILE_PROPERTY_REMAINS] = ROOM_TILE_FLOOR;
}

static Project *
new_grid (guint columns, guint rows)
{
    Project *project = dungeon_plain_project (columns, rows);

    define_tile (project, TILE_SPIKES, FOOTING_FREE, NATURE_HURTS);
    define_tile (project, TILE_BUSH, FOOTING_WALL, NATURE_BUSH);
    define_tile (project, TILE_CRACKED, FOOTING_WALL, NATURE_CRACKED);
    dungeon_put (project, 0, (Cell){ 3, 5 }, OBJECT_START);
    return project;
}

Project *
adventure_new (guint n_rooms)
{
    return new_grid (n_rooms, 1);
}

Record *
adventure_add (Project *project, const RecordKind *kind, const char *name)
{
    Record *record = record_new (kind);

    record_set_name (record, name);
    g_ptr_array_add (project->collections, record);
    return record;
}

Id
adventure_add_item (Project *project, const char *name, Effect effect, guint most)
{
    Record *item = adventure_add (project, &item_kind, name);

    SET (item, ITEM_EFFECT, effect);
    SET (item, ITEM_MOST, most);
    return item->id;
}

Record *
adventure_place (Project *project, guint room, const RecordKind *kind, int x, int y)
{
    Record *thing = record_new (kind);

    thing->cell = (Cell){ x, y };
    g_ptr_array_add (project_edit_level (project, room)->objects, thing);
    return thing;
}

Record *
adventure_place_chest (Project *project, guint room, int x, int y, Id item, guint amount)
{
    Record *chest = adventure_place (project, room, &chest_kind, x, y);

    SET (chest, GIFT_ITEM, item);
    SET (chest, GIFT_AMOUNT, amount);
    return chest;
}

void
adventure_paint (Project *project, guint room, Area area, guint8 tile)
{
    for (int i = 0; i < area_n_cells (area); i++)
        level_set (project_edit_level (project, room), ROOM_LAYER_TILES, area_cell (area, i), tile);
}

Record *
adventure_bar_room (Project *project, guint room, const RecordKind *kind)
{
    adventure_paint (project, room, (Area){ 8, 2, 1, 7 }, ROOM_TILE_WALL);
    return adventure_place (project, room, kind, 8, 5);
}

void
adventure_place_boss (Project *project, guint room)
{
    dungeon_define_monster (project, BOSS_TYPE, 1, 0, 0, BEHAVIOUR_WANDER);
    dungeon_put (project, room, (Cell){ 12, 3 }, OBJECT_BOSS);
}

static void
add_random_collections (Project *project, GRand *random)
{
    for (Effect effect = 0; effect <= EFFECT_CONTAINER; effect++) {
        Record *item = project_edit_record (
            project, adventure_add_item (project, "Thing", effect, ONE_IN (2) ? 1 : 12));

        SET (item, ITEM_PICTURE, effect);
        SET (item, ITEM_POWER, g_rand_int_range (random, 1, 4));
        SET (item, ITEM_AT_START, ONE_IN (2) ? g_rand_int_range (random, 1, 13) : 0);
        if (effect == EFFECT_BOW && ONE_IN (2))
            SET (item, ITEM_AMMUNITION,
                 ((const Record *) project->collections->pdata[EFFECT_NONE])->id);
    }
    for (guint i = 0; i < 3; i++) {
        Record *drop = adventure_add (project, &drop_kind, "");

        SET (drop, DROP_ITEM,
             ((const Record *)
                  project->collections->pdata[g_rand_int_range (random, 0, EFFECT_CONTAINER + 1)])
                 ->id);
        SET (drop, DROP_AMOUNT, g_rand_int_range (random, 1, 3));
        SET (drop, DROP_MONSTER, 1 + i);
        adventure_add (project, &flag_kind, "Flag");
    }
}

static Cell
random_cell (GRand *random, int margin)
{
    return (Cell){ g_rand_int_range (random, margin, ROOM_COLUMNS - margin),
                   g_rand_int_range (random, margin, ROOM_ROWS - margin) };
}

static void
bar_room (Project *project, guint room, GRand *random)
{
    static const guint8 tiles[] = { ROOM_TILE_WALL, TILE_WATER, TILE_CRACKED };
    const guint8 tile = tiles[g_rand_int_range (random, 0, sizeof tiles)];

    adventure_paint (project, room, (Area){ 8, 0, 1, ROOM_ROWS }, tile);
    if (tile == ROOM_TILE_WALL)
        adventure_place (project, room, ONE_IN (2) ? &gate_kind : &lock_kind, 8, 5);
}

static void
furnish (Project *project, guint room, gboolean is_outdoors, GRand *random)
{
    static const guint8 tiles[] = { ROOM_TILE_WALL, TILE_WATER, TILE_SPIKES,
                                    TILE_BUSH,      TILE_PIT,   TILE_CRACKED };
    const int margin = is_outdoors ? 0 : 2;
    Level *level = project_edit_level (project, room);
    guint n_kinds = 0;

    if (is_outdoors)
        memset (level->tiles, ROOM_TILE_FLOOR, ROOM_CELLS);
    if (room == 1 && ONE_IN (2))
        bar_room (project, room, random);
    for (guint i = 0; i < (is_outdoors ? 30 : 8); i++) {
        const Cell cell = random_cell (random, ONE_IN (4) ? 0 : margin);

        if (!level_get (level, ROOM_LAYER_OBJECTS, cell))
            level_set (level, ROOM_LAYER_TILES, cell,
                       tiles[g_rand_int_range (random, 0, sizeof tiles)]);
    }
    for (int i = g_rand_int_range (random, 0, 4); i > 0; i--) {
        const Cell cell = random_cell (random, 3);

        if (!level_get (level, ROOM_LAYER_OBJECTS, cell))
            level_set (level, ROOM_LAYER_OBJECTS, cell,
                       OBJECT_BOSS + g_rand_int_range (random, 1, 4));
    }
    level->room.values[ROOM_PROPERTY_SHUT] = ONE_IN (8);
    while (dungeon_things[n_kinds])
        n_kinds++;
    for (guint i = 0; i < 12; i++) {
        const RecordKind *kind =
            i < 4 ? &trigger_kind : dungeon_things[g_rand_int_range (random, 0, (int) n_kinds)];
        const Cell cell = random_cell (random, margin);

        if (level_has_space (level, kind, cell, NO_ID) &&
            !level_get (level, ROOM_LAYER_OBJECTS, cell))
            adventure_place (project, room, kind, cell.x, cell.y);
    }
}

static void
fill_in (const Project *project, guint room, Record *thing, GRand *random)
{
    for (guint i = 0; i < thing->kind->n_properties; i++) {
        const PropertyKind *property = &thing->kind->properties[i];
        g_autoptr (GPtrArray) targets = NULL;

        if (property->is_optional &&
            !ONE_IN (thing->kind == &trigger_kind && i == TRIGGER_ENDS_GAME ? 40 : 4))
            continue;
        if (property->type == PROPERTY_TEXT) {
            record_set_text (thing, i, ONE_IN (3) ? "One page.\n\nAnd another." : "Some words.");
        } else if (property->type != PROPERTY_REFERENCE) {
            SET (thing, i,
                 g_rand_int_range (random, (int) property->least,
                                   (int) MIN (property->most, property->extent ? 2 : 6) + 1));
        } else if ((targets = project_list_targets (project, property->refers_to, room))->len > 0) {
            SET (thing, i,
                 ((const Record *)
                      targets->pdata[g_rand_int_range (random, 0, (int) MIN (targets->len, 12))])
                     ->id);
        }
    }
}

Project *
adventure_new_random (GRand *random, guint columns, guint rows)
{
    Project *project = new_grid (columns, rows);
    const gboolean is_outdoors = ONE_IN (2);
    const guint last = columns * rows - 1;
    Record *card;

    project->lives = PROJECT_MAX_LIVES;
    add_random_collections (project, random);
    for (guint type = 1; type < DUNGEON_MONSTER_TYPES; type++) {
        const guint half_hearts = g_rand_int_range (random, 1, 5),
                    damage = g_rand_int_range (random, 0, 2);
        const guint speed = g_rand_int_range (random, 0, 7) * SPEED_PERCENT_STEP;

        dungeon_define_monster (project, type, half_hearts, damage, speed,
                                g_rand_int_range (random, 0, BEHAVIOUR_BOOMERANG + 1));
    }
    project_edit_definition (project, ROOM_LAYER_OBJECTS, OBJECT_BOSS + GIANT_TYPE)
        ->values[MONSTER_PROPERTY_GIANT] = 1;
    adventure_place_boss (project, last);
    for (guint room = 0; room <= last; room++)
        furnish (project, room, is_outdoors, random);
    for (guint room = 0; room <= last; room++)
        for (guint i = 0; i < project_level (project, room)->objects->len; i++)
            fill_in (project, room, project_level (project, room)->objects->pdata[i], random);

    project_edit_level (project, last)->room.map = adventure_add (project, &named_maps, "Far")->id;
    project_link_room (project, last, SIDE_WEST, project_level (project, last - 1)->room.place);
    project_link_room (project, last - 1, SIDE_EAST, project_level (project, last)->room.place);
    project_add_tileset (project, project_level (project, last)->room.map);
    define_tile (project, TILE_PIT, FOOTING_FREE, NATURE_BUSH);
    card = adventure_add (project, &story_kind, "");
    SET (card, STORY_WHEN, STORY_CARD);
    SET (card, STORY_LEVEL, project_level (project, last)->id);
    record_set_text (card, STORY_SAYS, "Far away");
    return project;
}
