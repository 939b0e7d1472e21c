#include "base/error.h"
#include "base/files.h"
#include "cli/command.h"
#include "cli/quest-report.h"
#include "formats/text-notices.h"
#include "games/solving/clear-check.h"
#include "link/link.h"
#include "project/rows.h"

#include <glib/gi18n-lib.h>

static void
print_problem (guint level, const Level *tiles, const Problem *problem)
{
    const char *severity = problem->severity == SEVERITY_WARNING ? _ ("warning") : _ ("error");

    if (problem->cell.x < 0)
        g_print (_ ("Level %u: %s: %s\n"), level + 1, severity, problem->message);
    else
        g_print (_ ("Level %u, row %u, column %d: %s: %s\n"), level + 1,
                 level_row_number (tiles, problem->cell.y), problem->cell.x + 1, severity,
                 problem->message);
}

static json_object *
problem_to_json (guint level, const Level *tiles, const Problem *problem)
{
    json_object *object = json_object_new_object ();
    const char *severity = problem->severity == SEVERITY_WARNING ? "warning" : "error";

    json_object_object_add (object, "level", json_object_new_int64 (level + 1));
    json_object_object_add (object, "severity", json_object_new_string (severity));
    json_object_object_add (object, "code", json_object_new_string (problem->code));
    json_object_object_add (object, "message", json_object_new_string (problem->message));
    if (problem->cell.x >= 0) {
        json_object_object_add (object, "row",
                                json_object_new_int64 (level_row_number (tiles, problem->cell.y)));
        json_object_object_add (object, "column", json_object_new_int (problem->cell.x + 1));
    }
    return object;
}

static json_object *
notice_to_json (TargetId target, const char *notice)
{
    json_object *object = json_object_new_object ();

    json_object_object_add (object, "message", json_object_new_string (notice));
    json_object_object_add (object, "machine", json_object_new_string (target_get (target)->key));
    return object;
}

/* Adds to @report or, without one, prints. */
static void
report_text_notices (const Project *project, json_object *report)
{
    json_object *list = report ? json_object_new_array () : NULL;

    if (report)
        json_object_object_add (report, "text-warnings", list);
    for (TargetId target = 0; target < N_TARGETS; target++) {
        g_autoptr (GPtrArray) notices = text_notices_list (project, target);

        for (guint i = 0; i < notices->len; i++) {
            if (list)
                json_object_array_add (list, notice_to_json (target, notices->pdata[i]));
            else
                g_print (_ ("Settings: warning: %s\n"), (const char *) notices->pdata[i]);
        }
    }
}

/* Adds to @report or, without one, prints. Returns the number of errors. */
static guint
report_problems (const Project *project, json_object *report)
{
    json_object *list = report ? json_object_new_array () : NULL;
    g_autoptr (GPtrArray) all = game_check_levels (project);
    guint n_errors = 0;

    for (guint level = 0; level < project_n_levels (project); level++) {
        const GPtrArray *problems = all->pdata[level];

        for (guint i = 0; i < problems->len; i++) {
            const Problem *problem = problems->pdata[i];

            n_errors += problem->severity != SEVERITY_WARNING;
            if (report)
                json_object_array_add (
                    list, problem_to_json (level, project_level (project, level), problem));
            else
                print_problem (level, project_level (project, level), problem);
        }
    }
    if (report)
        json_object_object_add (report, "problems", list);
    return n_errors;
}

static void
check_for_dead_ends (const Project *project, json_object *report)
{
    g_autoptr (Clearance) clearance = NULL;

    if (!game_of (project->schema)->solver->find_dead_ends)
        return;
    clearance = clear_check_quickly (project, 0, NULL);
    report_dead_ends (project, clearance->dead_ends, report);
}

static void
print_memory (const Project *project)
{
    guint n_levels = project_n_levels (project);

    for (TargetId target = 0; target < TARGETS_END; target = target_next (target)) {
        Budget budget = link_budget (project, target, NULL, NULL);
        g_autoptr (GError) refusal = NULL;

        if (!link_check_art_fits (project, target, &refusal)) {
            g_print ("%s: %s\n", target_get (target)->name, refusal->message);
            continue;
        }
        g_print (ngettext ("%s: %zu of %zu bytes with %s; room for %u of %u level\n",
                           "%s: %zu of %zu bytes with %s; room for %u of %u levels\n", n_levels),
                 target_get (target)->name, budget.engine + budget.levels, budget.capacity,
                 budget.codec->key, budget.n_fitting, n_levels);
    }
}

static json_object *
parts_to_json (const Engine *engine, const Budget *budget)
{
    json_object *parts = json_object_new_object ();

    for (guint i = 0; i < ENGINE_MAX_PARTS; i++)
        if (budget->parts[i])
            json_object_object_add (parts, engine->parts[i].kind->key,
                                    json_object_new_int (budget->parts[i]));
    return parts;
}

static json_object *
regions_to_json (const Budget *budget)
{
    json_object *regions = json_object_new_object ();

    for (guint i = 0; i < ENGINE_MAX_REGIONS && budget->regions[i].key; i++) {
        const Region *region = &budget->regions[i];
        json_object *object = json_object_new_object ();

        json_object_object_add (object, "start", json_object_new_int (region->start));
        json_object_object_add (object, "size",
                                json_object_new_int (region->limit - region->start));
        json_object_object_add (object, "used", json_object_new_int (region->free - region->start));
        json_object_object_add (regions, region->key, object);
    }
    return regions;
}

static json_object *
memory_to_json (const Project *project)
{
    json_object *machines = json_object_new_object ();

    for (TargetId target = 0; target < TARGETS_END; target = target_next (target)) {
        Budget budget = link_budget (project, target, NULL, NULL);
        json_object *object = json_object_new_object ();
        g_autoptr (GError) refusal = NULL;

        if (!link_check_art_fits (project, target, &refusal))
            json_object_object_add (object, "refusal", json_object_new_string (refusal->message));
        json_object_object_add (object, "capacity", json_object_new_uint64 (budget.capacity));
        json_object_object_add (object, "engine", json_object_new_uint64 (budget.engine));
        json_object_object_add (object, "levels", json_object_new_uint64 (budget.levels));
        json_object_object_add (object, "sound", json_object_new_uint64 (budget.sound));
        json_object_object_add (object, "fitting", json_object_new_uint64 (budget.n_fitting));
        json_object_object_add (object, "codec", json_object_new_string (budget.codec->key));
        json_object_object_add (object, "parts",
                                parts_to_json (game_engine (project, target), &budget));
        json_object_object_add (object, "regions", regions_to_json (&budget));
        json_object_object_add (machines, target_get (target)->key, object);
    }
    return machines;
}

static gboolean
run_check (GStrv *arguments, GError **error)
{
    gboolean as_json = FALSE;
    const GOptionEntry options[] = {
        { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print the report as JSON") },
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr (Project) project = NULL;
    g_autoptr (json_object) report = NULL;
    guint n_errors;

    if (!command_parse (&check_command, options, arguments, 1, error) ||
        !(project = game_load_project ((*arguments)[1], error)))
        return FALSE;

    report = as_json ? json_object_new_object () : NULL;
    n_errors = report_problems (project, report);
    check_for_dead_ends (project, report);
    report_text_notices (project, report);
    if (as_json) {
        json_object_object_add (report, "memory", memory_to_json (project));
        command_print_json (report);
    } else {
        print_memory (project);
    }
    if (n_errors == 0)
        return TRUE;
    fail (error, TILESPOOL_ERROR_INPUT, ngettext ("%u error", "%u errors", n_errors), n_errors);
    return file_blame ((*arguments)[1], error);
}

const Command check_command = {
    .name = "check",
    .arguments = N_ ("GAME"),
    .summary = N_ ("List the levels' problems and the memory that they take."),
    .run = run_check,
};
