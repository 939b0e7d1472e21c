#include "base/error.h"
#include "base/files.h"
#include "cli/command.h"
#include "cli/quest-report.h"
#include "games/solving/clear-check.h"
#include "games/solving/difficulty.h"
#include "play/replay.h"
#include "project/project-json.h"
#include "project/rows.h"

#include <errno.h>
#include <glib/gi18n-lib.h>

#define DEFAULT_SECONDS 20
#define MOST_THREADS 4

typedef struct {
    const Project *project;
    ClearOptions options;
    const char *folder; /* for replays, or NULL */
    json_object *list;  /* NULL to print lines */
    guint counts[N_VERDICTS];
} Job;

static json_object *
marks_to_json (const Project *project, const Obstacle *obstacle)
{
    json_object *list = json_object_new_array ();

    for (guint i = 0; i < obstacle->marks->len; i++) {
        const LevelCell *mark = &g_array_index (obstacle->marks, LevelCell, i);
        guint row = level_row_number (project_level (project, mark->level), mark->cell.y);
        json_object *object = json_object_new_object ();

        json_object_object_add (object, "level", json_object_new_int64 (mark->level + 1));
        json_object_object_add (object, "row", json_object_new_int64 (row));
        json_object_object_add (object, "column", json_object_new_int (mark->cell.x + 1));
        json_object_array_add (list, object);
    }
    return list;
}

static json_object *
checkpoints_to_json (const Level *level, const GArray *proofs)
{
    json_object *list = json_object_new_array ();

    for (guint i = 0; i < proofs->len; i++) {
        const CheckpointProof *proof = &g_array_index (proofs, CheckpointProof, i);
        json_object *object = json_object_new_object ();

        json_object_object_add (object, "row",
                                json_object_new_int64 (level_row_number (level, (int) proof->y)));
        json_object_object_add (object, "won", json_object_new_boolean (proof->is_won));
        json_object_array_add (list, object);
    }
    return list;
}

static json_object *
tenths_to_json (double value)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];

    return json_object_new_double_s (value, g_ascii_formatd (text, sizeof text, "%.1f", value));
}

static void
report_difficulty (const Project *project, guint level, const Clearance *clearance,
                   json_object *object)
{
    Difficulty difficulty;

    if (clearance->verdict != VERDICT_WON || !difficulty_is_rated (project))
        return;
    difficulty = difficulty_rate (project, level, clearance->route);
    json_object_object_add (object, "difficulty", tenths_to_json (difficulty.rating));
    json_object_object_add (object, "digs", json_object_new_int64 (difficulty.n_actions));
    json_object_object_add (object, "tight_seconds", tenths_to_json (difficulty.tight_seconds));
}

static json_object *
clearance_to_json (const Project *project, guint level, const Clearance *clearance)
{
    json_object *object = json_object_new_object ();

    json_object_object_add (object, "level", json_object_new_int64 (level + 1));
    json_object_object_add (object, "verdict",
                            json_object_new_string (verdict_key (clearance->verdict)));
    json_object_object_add (object, "message", json_object_new_string (clearance->summary));
    if (clearance->verdict == VERDICT_WON) {
        json_object_object_add (object, "ticks", json_object_new_int64 (clearance->trace->n_ticks));
    } else if (clearance->obstacle) {
        json_object_object_add (object, "code", json_object_new_string (clearance->obstacle->code));
        json_object_object_add (object, "cells", marks_to_json (project, clearance->obstacle));
    } else {
        json_object_object_add (object, "done", json_object_new_int64 (clearance->done));
        json_object_object_add (object, "goal", json_object_new_int64 (clearance->goal));
    }
    if (clearance->checkpoints)
        json_object_object_add (
            object, "checkpoints",
            checkpoints_to_json (project_level (project, level), clearance->checkpoints));
    report_difficulty (project, level, clearance, object);
    report_dead_ends (project, clearance->dead_ends, object);
    report_opening (project, object);
    return object;
}

static void
print_clearance (const Project *project, guint level, const Clearance *clearance)
{
    const GArray *marks = clearance->obstacle ? clearance->obstacle->marks : NULL;
    const char *verdict = verdict_name (clearance->verdict);
    const LevelCell *mark = marks && marks->len ? &g_array_index (marks, LevelCell, 0) : NULL;

    if (mark)
        g_print (_ ("Level %u, row %u, column %d: %s: %s\n"), mark->level + 1,
                 level_row_number (project_level (project, mark->level), mark->cell.y),
                 mark->cell.x + 1, verdict, clearance->summary);
    else
        g_print (_ ("Level %u: %s: %s\n"), level + 1, verdict, clearance->summary);
    if (clearance->checkpoint_note)
        g_print ("  %s\n", clearance->checkpoint_note);
    report_dead_ends (project, clearance->dead_ends, NULL);
    report_opening (project, NULL);
}

static gboolean
solve_puzzle (Job *job, guint level, GError **error)
{
    gint64 began = g_get_monotonic_time ();
    g_autoptr (Clearance) clearance = clear_check (job->project, level, &job->options);
    g_autofree char *name = g_strdup_printf ("level-%03u." REPLAY_EXTENSION, level + 1);
    g_autofree char *path = NULL;
    g_autoptr (GBytes) replay = NULL;

    job->counts[clearance->verdict]++;
    if (job->list) {
        json_object *object = clearance_to_json (job->project, level, clearance);

        json_object_object_add (object, "milliseconds",
                                json_object_new_int64 ((g_get_monotonic_time () - began) / 1000));
        json_object_array_add (job->list, object);
    } else {
        print_clearance (job->project, level, clearance);
    }
    if (!job->folder || clearance->verdict != VERDICT_WON)
        return TRUE;
    path = g_build_filename (job->folder, name, NULL);
    replay = replay_to_bytes (job->project, level, clearance->route);
    return project_protect (path, error) && file_write (path, replay, error);
}

static gboolean
solve_levels (Job *job, const Playlist *levels, GError **error)
{
    g_autofree guint8 *is_solved = g_malloc0 (project_n_levels (job->project));

    if (job->folder && g_mkdir_with_parents (job->folder, 0777) != 0) {
        fail (error, TILESPOOL_ERROR_INPUT, _ ("Cannot make this folder: %s"), g_strerror (errno));
        return file_blame (job->folder, error);
    }
    for (guint i = 0; i < levels->len; i++) {
        guint puzzle = puzzle_of_level (job->project, playlist_get (levels, i));

        if (job->list && isatty (STDERR_FILENO))
            g_printerr (i + 1 < levels->len ? "%u/%u\r" : "%u/%u\n", i + 1, levels->len);
        if (!is_solved[puzzle] && !solve_puzzle (job, puzzle, error))
            return FALSE;
        is_solved[puzzle] = TRUE;
    }
    return TRUE;
}

static gboolean
run_solve (GStrv *arguments, GError **error)
{
    Job job = { .options = { DEFAULT_SECONDS,
                             .n_threads = MIN (g_get_num_processors (), MOST_THREADS) } };
    g_autofree char *level_list = NULL;
    g_autofree char *folder = NULL;
    gboolean as_json = FALSE;
    const GOptionEntry options[] = {
        { "levels", 0, 0, G_OPTION_ARG_STRING, &level_list, N_ ("Only these levels, as in 1-20,31"),
          N_ ("LEVELS") },
        { "seconds", 0, 0, G_OPTION_ARG_DOUBLE, &job.options.seconds,
          N_ ("How long to search each level; 20 unless given"), N_ ("PER_LEVEL") },
        { "replays", 0, 0, G_OPTION_ARG_FILENAME, &folder,
          N_ ("Write each win into this folder, as level-001.replay and so on"), N_ ("DIR") },
        { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print the report as JSON") },
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr (Project) project = NULL;
    g_autoptr (Playlist) levels = NULL;
    g_autoptr (json_object) report = json_object_new_object ();
    const guint *counts = job.counts;

    if (!command_parse (&solve_command, options, arguments, 1, error))
        return FALSE;
    if (!(job.options.seconds >= 0))
        return fail (error, TILESPOOL_ERROR_USAGE, _ ("--seconds is a number from 0 up"));
    if (!(project = game_load_project ((*arguments)[1], error)))
        return FALSE;
    if (!game_check_can_be_won (game_of (project->schema), error))
        return file_blame ((*arguments)[1], error);
    levels = level_list ? playlist_parse (level_list, project_n_levels (project), error)
                        : playlist_new_range (0, project_n_levels (project));
    if (!levels)
        return file_blame ((*arguments)[1], error);
    job.project = project;
    job.folder = folder;
    job.list = as_json ? json_object_new_array () : NULL;
    json_object_object_add (report, "levels", job.list);
    if (!solve_levels (&job, levels, error))
        return FALSE;
    if (as_json)
        command_print_json (report);
    else
        g_print (_ ("%u won, %u unwinnable, %u unknown\n"), counts[VERDICT_WON],
                 counts[VERDICT_UNWINNABLE], counts[VERDICT_UNKNOWN]);
    if (counts[VERDICT_UNWINNABLE] == 0)
        return TRUE;
    fail (
        error, TILESPOOL_ERROR_INPUT,
        ngettext ("%u level cannot be won", "%u levels cannot be won", counts[VERDICT_UNWINNABLE]),
        counts[VERDICT_UNWINNABLE]);
    return file_blame ((*arguments)[1], error);
}

const Command solve_command = {
    .name = "solve",
    .arguments = N_ ("GAME"),
    .summary = N_ ("Find a way to win each level, or a reason why there is none."),
    .run = run_solve,
};
