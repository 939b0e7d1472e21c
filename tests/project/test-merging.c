/* Two branches edit one project and git merges them. The result must be what both meant, a
 * conflict, or a file that says what is wrong when it is opened. */
#include "base/files.h"
#include "games/dungeon/dungeon.h"
#include "games/runner/runner.h"
#include "games/scroller/scroller.h"
#include "project/bands.h"
#include "project/project-json.h"
#include "project/rooms.h"
#include "project/rows.h"
#include "support/story-schema.h"

#include <glib/gstdio.h>

#define N_TRIALS 120
#define N_LEVELS 5

/* An edit names its levels and rows by id, so it means the same before or after another. */
typedef struct {
    Id level;
    Id other_level;
    Id row;
    guint number;
    Cell place;
} Spot;

/* Returns FALSE if its level or row has been deleted. */
typedef gboolean (*Edit) (Project *project, const Spot *target);

static Level *
edit_row (Project *project, const Spot *target, guint *y)
{
    int index = project_find_level (project, target->level);
    Level *level = index == NO_LEVEL ? NULL : project_edit_level (project, index);

    for (*y = 0; level && *y < level->height; ++*y)
        if (level->row_ids[*y] == target->row)
            return level;
    return NULL;
}

static gboolean
paint (Project *project, const Spot *target)
{
    guint y, layer = target->number % project->schema->n_layers;
    Level *level = edit_row (project, target, &y);

    if (level)
        level_set (level, layer, (Cell){ (int) (target->number % level->width), (int) y }, 2);
    return level != NULL;
}

static gboolean
colour (Project *project, const Spot *target)
{
    guint y;
    Level *level = edit_row (project, target, &y);
    Band band = band_new (y);

    band.colours[0] = 0x34;
    if (level)
        level_set_band (level, band);
    return level != NULL;
}

static gboolean
place_stairs (Project *project, const Spot *target)
{
    guint y;
    Record *stairs;

    if (!edit_row (project, target, &y))
        return FALSE;
    stairs = story_place (project, project_find_level (project, target->level), &story_stairs,
                          (Cell){ 2, (int) y });
    stairs->id = id_derive (target->row, 0);
    stairs->values[STAIRS_TO_LEVEL].number = target->other_level;
    return TRUE;
}

static gboolean
set_up_room (Project *project, const Spot *target)
{
    Level *level = edit_row (project, target, &(guint){ 0 });
    int other = project_find_level (project, target->other_level);

    if (!level || other == NO_LEVEL)
        return FALSE;
    level->room.values[0] = 1;
    level->room.links[SIDE_NORTH] =
        (RoomLink){ LINK_ELSEWHERE, project_level (project, other)->room.place };
    return TRUE;
}

static gboolean
swap_in_list (Project *project, const Spot *target)
{
    gpointer *a = &project->levels->pdata[project_find_level (project, target->level)];
    gpointer *b = &project->levels->pdata[project_find_level (project, target->other_level)];
    gpointer first = *a;

    *a = *b;
    *b = first;
    return TRUE;
}

static gboolean
swap_on_map (Project *project, const Spot *target)
{
    const Level *other = project_level (project, project_find_level (project, target->other_level));

    project_move_room (project, project_find_level (project, target->level), other->room.place);
    return TRUE;
}

static gboolean
delete_level (Project *project, const Spot *target)
{
    project_remove_level (project, project_find_level (project, target->level));
    return TRUE;
}

static gboolean
duplicate_level (Project *project, const Spot *target)
{
    int index = project_find_level (project, target->level);
    g_autoptr (Level) copy = level_copy (project_level (project, index));

    copy->room.place = project->schema->rooms ? target->place : (Cell){ 0, 0 };
    return project_insert_level (project, index + target->number % 2, copy, NULL);
}

static gboolean
insert_rows (Project *project, const Spot *target)
{
    guint y;

    return edit_row (project, target, &y) &&
           project_insert_rows (project, project_find_level (project, target->level), y, 3, NULL);
}

static gboolean
delete_row (Project *project, const Spot *target)
{
    guint y;

    return edit_row (project, target, &y) &&
           project_delete_rows (project, project_find_level (project, target->level), y, 1, NULL);
}

/* Levels and rows that are all alike are the hardest for a merge to tell apart. */
static Project *
base_new (const Schema *schema)
{
    Project *project = project_new (schema, "Merged");

    for (int i = 0; i < N_LEVELS; i++) {
        g_autoptr (Level) level = level_new (schema);

        level->room.place.x = schema->rooms ? i : 0;
        project_insert_level (project, i, level, NULL);
    }
    return project;
}

static Spot
choose_target (const Project *base, GRand *random)
{
    const Level *level = project_level (base, g_rand_int_range (random, 0, N_LEVELS));
    const Level *other = project_level (base, g_rand_int_range (random, 0, N_LEVELS));
    Id row = level->row_ids[g_rand_int_range (random, 1, (int) level->height)];

    return (Spot){ level->id, other->id, row, g_rand_int (random), { 0, 1 } };
}

/* NULL after a conflict. */
static GBytes *
merge (const Project *ours, const Project *base, const Project *theirs)
{
    static const char *const names[] = { "ours", "base", "theirs" };
    const Project *versions[] = { ours, base, theirs };
    g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
    g_autofree char *git = g_find_program_in_path ("git");
    g_autoptr (GError) error = NULL;
    char *paths[G_N_ELEMENTS (versions)];
    GBytes *merged;
    int status;

    for (guint i = 0; i < G_N_ELEMENTS (versions); i++) {
        paths[i] = g_build_filename (folder, names[i], NULL);
        g_assert_true (project_save (versions[i], paths[i], NULL));
    }
    /* Asked in this way, GLib does not fork, which is slow under ASan. */
    g_spawn_sync (NULL, (char *[]){ git, "merge-file", paths[0], paths[1], paths[2], NULL }, NULL,
                  G_SPAWN_LEAVE_DESCRIPTORS_OPEN, NULL, NULL, NULL, NULL, &status, &error);
    g_assert_no_error (error);
    merged = status == 0 ? file_read (paths[0], NULL) : NULL;
    for (guint i = 0; i < G_N_ELEMENTS (versions); i++) {
        g_remove (paths[i]);
        g_free (paths[i]);
    }
    g_rmdir (folder);
    return merged;
}

typedef struct {
    const char *name;
    const Game *game; /* NULL for the made-up one with objects */
    Edit rearrange;
    Edit change;
} Case;

static void
test_merge (gconstpointer data)
{
    const Case *self = data;
    g_autoptr (GRand) random = g_rand_new_with_seed (g_str_hash (self->name));
    guint n_clean = 0;

    g_random_set_seed (1);
    for (guint trial = 0; trial < N_TRIALS; trial++) {
        g_autoptr (Project) base = base_new (self->game ? &self->game->schema : story_schema ());
        g_autoptr (Project) ours = project_copy (base);
        g_autoptr (Project) theirs = project_copy (base);
        g_autoptr (Project) opened = NULL;
        g_autoptr (GBytes) merged = NULL;
        g_autoptr (GError) error = NULL;
        Spot our_target = choose_target (base, random);
        Spot their_target = choose_target (base, random);

        self->rearrange (ours, &our_target);
        self->change (theirs, &their_target);
        if (!(merged = merge (ours, base, theirs)))
            continue;
        if (!(opened = (self->game ? game_parse_project : story_parse) (merged, &error))) {
            g_assert_nonnull (strstr (error->message, "as can happen in a merge"));
            continue;
        }
        g_assert_true (self->change (ours, &their_target));
        g_assert_true (project_equal (opened, ours));
        n_clean++;
    }
    /* A format in which everything conflicted would pass the rest. */
    g_assert_cmpuint (n_clean, >, N_TRIALS / 3);
}

static void
test_two_rooms_at_one_place (void)
{
    g_autoptr (Project) base = base_new (&dungeon_game.schema);
    g_autoptr (Project) ours = project_copy (base);
    g_autoptr (Project) theirs = project_copy (base);
    g_autoptr (GBytes) merged = NULL;
    g_autoptr (GError) error = NULL;

    duplicate_level (ours, &(Spot){ project_level (base, 1)->id, .place = { 2, 1 } });
    duplicate_level (theirs, &(Spot){ project_level (base, 3)->id, .place = { 2, 1 } });
    merged = merge (ours, base, theirs);
    g_assert_null (game_parse_project (merged, &error));
    g_assert_true (g_pattern_match_simple ("Line *: Level 5: Level 2 has the place “2,1” too*",
                                           error->message));
}

int
main (int argc, char **argv)
{
    const Case cases[] = {
        { "/merging/swap-levels-and-paint", &runner_game, swap_in_list, paint },
        { "/merging/swap-levels-and-colour", &runner_game, swap_in_list, colour },
        { "/merging/delete-level-and-paint", &runner_game, delete_level, paint },
        { "/merging/duplicate-level-and-paint", &runner_game, duplicate_level, paint },
        { "/merging/swap-rooms-and-paint", &dungeon_game, swap_in_list, paint },
        { "/merging/swap-rooms-and-link", &dungeon_game, swap_in_list, set_up_room },
        { "/merging/move-rooms-and-paint", &dungeon_game, swap_on_map, paint },
        { "/merging/move-rooms-and-link", &dungeon_game, swap_on_map, set_up_room },
        { "/merging/delete-room-and-link", &dungeon_game, delete_level, set_up_room },
        { "/merging/insert-rows-and-paint", &scroller_game, insert_rows, paint },
        { "/merging/insert-rows-and-colour", &scroller_game, insert_rows, colour },
        { "/merging/delete-row-and-paint", &scroller_game, delete_row, paint },
        { "/merging/delete-row-and-colour", &scroller_game, delete_row, colour },
        { "/merging/swap-screens-and-paint", game_find ("map", NULL), swap_in_list, paint },
        { "/merging/swap-levels-and-place", NULL, swap_in_list, place_stairs },
        { "/merging/insert-rows-and-place", NULL, insert_rows, place_stairs },
        { "/merging/delete-row-and-place", NULL, delete_row, place_stairs },
    };

    g_test_init (&argc, &argv, NULL);
    for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
        g_test_add_data_func (cases[i].name, &cases[i], test_merge);
    g_test_add_func ("/merging/two-rooms-at-one-place", test_two_rooms_at_one_place);
    return g_test_run ();
}
