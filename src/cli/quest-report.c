#include "cli/quest-report.h"

#include "games/game.h"
#include "games/solving/solver.h"
#include "project/area.h"
#include "project/rows.h"

#include <glib/gi18n-lib.h>

static guint
row_of (const Project *project, LevelCell place)
{
    return level_row_number (project_level (project, place.level), place.cell.y);
}

static json_object *
step_to_json (const Project *project, const DeadEndStep *step)
{
    json_object *object = json_object_new_object ();

    json_object_object_add (object, "message", json_object_new_string (step->text));
    json_object_object_add (object, "level", json_object_new_int64 (step->place.level + 1));
    if (!cell_equal (step->place.cell, NO_CELL)) {
        json_object_object_add (object, "row",
                                json_object_new_int64 (row_of (project, step->place)));
        json_object_object_add (object, "column", json_object_new_int (step->place.cell.x + 1));
    }
    return object;
}

static json_object *
dead_end_to_json (const Project *project, const DeadEnd *dead_end)
{
    json_object *object = json_object_new_object (), *steps = json_object_new_array ();

    for (guint i = 0; i < dead_end->steps->len; i++)
        json_object_array_add (
            steps, step_to_json (project, &g_array_index (dead_end->steps, DeadEndStep, i)));
    json_object_object_add (object, "message", json_object_new_string (dead_end->summary));
    json_object_object_add (object, "steps", steps);
    return object;
}

static void
print_dead_end (const Project *project, const DeadEnd *dead_end)
{
    g_print (_ ("Dead end: %s\n"), dead_end->summary);
    for (guint i = 0; i < dead_end->steps->len; i++) {
        const DeadEndStep *step = &g_array_index (dead_end->steps, DeadEndStep, i);

        if (cell_equal (step->place.cell, NO_CELL))
            g_print ("  %u. %s\n", i + 1, step->text);
        else
            g_print (_ ("  %u. %s (row %u, column %d)\n"), i + 1, step->text,
                     row_of (project, step->place), step->place.cell.x + 1);
    }
}

void
report_dead_ends (const Project *project, const GPtrArray *dead_ends, json_object *report)
{
    json_object *list;

    if (!game_of (project->schema)->solver->find_dead_ends)
        return;
    list = report ? json_object_new_array () : NULL;
    for (guint i = 0; i < dead_ends->len; i++) {
        if (report)
            json_object_array_add (list, dead_end_to_json (project, dead_ends->pdata[i]));
        else
            print_dead_end (project, dead_ends->pdata[i]);
    }
    if (report)
        json_object_object_add (report, "dead-ends", list);
}

static json_object *
levels_to_json (const Project *project, const OpeningOrder *opening, guint stage)
{
    g_autoptr (Playlist) levels = opening_list_levels (opening, project_n_levels (project), stage);
    json_object *list = json_object_new_array ();

    for (guint i = 0; i < levels->len; i++)
        json_object_array_add (list, json_object_new_int64 (playlist_get (levels, i) + 1));
    return list;
}

static json_object *
opening_to_json (const Project *project, const OpeningOrder *opening)
{
    json_object *object = json_object_new_object (), *stages = json_object_new_array ();

    for (guint i = 0; i < opening->means->len; i++) {
        json_object *stage = json_object_new_object ();

        json_object_object_add (stage, "stage", json_object_new_int64 (i + 1));
        json_object_object_add (stage, "means", json_object_new_string (opening->means->pdata[i]));
        json_object_object_add (stage, "levels", levels_to_json (project, opening, i + 1));
        json_object_array_add (stages, stage);
    }
    json_object_object_add (object, "stages", stages);
    json_object_object_add (object, "never", levels_to_json (project, opening, NEVER_OPENS));
    return object;
}

static void
print_stage (const Project *project, const OpeningOrder *opening, guint stage)
{
    g_autoptr (Playlist) levels = opening_list_levels (opening, project_n_levels (project), stage);
    g_autofree char *title = opening_dup_title (opening, stage);
    g_autofree char *numbers = playlist_to_string (levels, levels->len);

    if (levels->len > 0)
        g_print (ngettext ("  %s: room %s\n", "  %s: rooms %s\n", levels->len), title, numbers);
}

void
report_opening (const Project *project, json_object *report)
{
    const Solver *solver = game_of (project->schema)->solver;
    g_autoptr (OpeningOrder) opening = solver->find_opening ? solver->find_opening (project) : NULL;

    if (opening && report) {
        json_object_object_add (report, "opening", opening_to_json (project, opening));
    } else if (opening && opening->means->len > 1) {
        g_print ("%s\n", _ ("Order of opening:"));
        for (guint stage = 1; stage <= opening->means->len; stage++)
            print_stage (project, opening, stage);
        print_stage (project, opening, NEVER_OPENS);
    }
}
