/* Makes small random edits to a project's levels, and prints a line for each: how its verdict was
 * reached, and the milliseconds of CPU time that this took. */
#include "games/solving/clear-check.h"

#include <time.h>

#define EDITS_PER_LEVEL 4
#define LONGEST_STROKE 3
#define FIRST_EFFORT 5000000

static double
cpu_milliseconds (void)
{
    return 1000.0 * (double) clock () / CLOCKS_PER_SEC;
}

/* Paints a short row with a tile picked from the level, so common tiles are painted most. */
static void
edit (Project *project, guint index, GRand *random)
{
    const Level *before = project_level (project, index);
    const int area = (int) level_area (before), width = (int) before->width;
    guint8 tile;
    int first;

    do {
        tile = before->tiles[g_rand_int_range (random, 0, area)];
        first = g_rand_int_range (random, 0, area);
    } while (before->tiles[first] == tile);
    for (int n = g_rand_int_range (random, 1, LONGEST_STROKE + 1), x = first % width;
         n > 0 && x < width; n--, x++)
        level_set (project_edit_level (project, index), 0, (Cell){ x, first / width }, tile);
}

static void
time_edit (const Project *project, guint index, const Route *route, GRand *random)
{
    g_autoptr (Project) edited = project_copy (project);
    g_autoptr (Proofs) proofs = proofs_new ();
    g_autoptr (Clearance) clearance = NULL;
    const char *how;
    double began;

    proofs_offer (proofs, project, index, route);
    edit (edited, index, random);
    began = cpu_milliseconds ();
    clearance =
        clear_check_by_mending (edited, index, &(ClearOptions){ G_MAXINT, .proofs = proofs });
    if (clearance->verdict == VERDICT_WON)
        how = clearance->effort ? "mended" : "kept";
    else
        how = verdict_key (clearance->verdict);
    g_print ("%s %.1f\n", how, cpu_milliseconds () - began);
}

int
main (int argc, char **argv)
{
    g_autoptr (GError) error = NULL;
    g_autoptr (Project) project = argc == 2 ? game_load_project (argv[1], &error) : NULL;
    g_autoptr (GRand) random = g_rand_new_with_seed (1);

    if (!project) {
        g_printerr ("%s\n", error ? error->message : "Usage: mending GAME");
        return 1;
    }
    for (guint index = 0; index < project_n_levels (project); index++) {
        g_autoptr (Clearance) clearance =
            clear_check (project, index, &(ClearOptions){ G_MAXINT, FIRST_EFFORT });

        for (guint n = 0; n < EDITS_PER_LEVEL && clearance->verdict == VERDICT_WON; n++)
            time_edit (project, index, clearance->route, random);
    }
    return 0;
}
