/* Finding the uses of tiles, types of object and records. */
#include "games/game.h"
#include "games/uses.h"
#include "project/collections.h"
#include "project/objects.h"
#include "project/rooms.h"

#define SAND 5

static guint
count_uses (const Project *project, Sought sought)
{
    g_autoptr (GArray) uses = project_find_uses (project, &sought);

    return uses->len;
}

static void
test_tiles_are_stepped_through (void)
{
    g_autoptr (Project) project = game_new_project (game_find ("dungeon", NULL), "");
    const Sought sand = { .tile = { 0, SAND } };
    const Use between = { 0, { 9, 9 } };
    g_autoptr (GArray) uses = NULL;
    Id map;

    level_set (project_edit_level (project, 1), 0, (Cell){ 2, 2 }, SAND);
    level_set (project_edit_level (project, 0), 0, (Cell){ 3, 4 }, SAND);
    level_set (project_edit_level (project, 0), 0, (Cell){ 7, 3 }, SAND);
    uses = project_find_uses (project, &sand);
    g_assert_cmpuint (uses->len, ==, 3);
    g_assert_true (cell_equal (g_array_index (uses, Use, 0).cell, (Cell){ 7, 3 }));
    for (guint i = 0; i < 3; i++) {
        g_assert_cmpuint (uses_step (uses, &g_array_index (uses, Use, i), 1), ==, (i + 1) % 3);
        g_assert_cmpuint (uses_step (uses, &g_array_index (uses, Use, i), -1), ==, (i + 2) % 3);
    }
    g_assert_cmpuint (uses_step (uses, &between, 1), ==, 2);
    g_assert_cmpuint (uses_step (uses, &between, -1), ==, 1);

    map = project_add_member (project, &named_maps, "Caves", NULL);
    project_edit_level (project, 1)->room.map = map;
    g_assert_cmpuint (count_uses (project, sand), ==, 2);
    g_assert_cmpuint (count_uses (project, (Sought){ .tile = sand.tile, .tileset = map }), ==, 1);
    g_assert_cmpuint (count_uses (project, (Sought){ map }), ==, 1);
}

/* Each type of thing is found as itself, and by each item or tile that it names. */
static void
test_things_are_found (void)
{
    const Game *game = game_find ("dungeon", NULL);
    guint n_members = 0, n_tiles = 0;

    for (const RecordKind *const *kind = game->schema.objects; *kind; kind++) {
        g_autoptr (Project) project = game_new_project (game, "");
        g_autoptr (Record) model = record_new (*kind);
        Record *thing = project_place_object (project, 1, model, (Cell){ 4, 4 });

        g_assert_cmpuint (count_uses (project, (Sought){ .kind = *kind }), ==, 1);
        for (guint i = 0; i < (*kind)->n_properties; i++) {
            const PropertyKind *property = &(*kind)->properties[i];

            if (!record_needs_property (thing, i))
                continue;
            if (property->first_tile) {
                const TileId id = { property->first_tile->layer, property->first_tile->tile + 7 };

                thing->values[i].number = 7;
                g_assert_cmpuint (count_uses (project, (Sought){ .tile = id }), ==, 1);
                n_tiles++;
            } else if (property->refers_to && property->refers_to->plural) {
                const Id id = project_add_member (project, property->refers_to, "Gem", NULL);

                g_assert_cmpuint (count_uses (project, (Sought){ id }), ==, 0);
                thing->values[i].number = id;
                g_assert_cmpuint (count_uses (project, (Sought){ id }), ==, 1);
                n_members++;
            }
        }
    }
    g_assert_true (n_members > 0 && n_tiles > 0);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/uses/tiles", test_tiles_are_stepped_through);
    g_test_add_func ("/uses/things", test_things_are_found);
    return g_test_run ();
}
