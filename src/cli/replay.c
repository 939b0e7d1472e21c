#include "play/replay.h"

#include "base/error.h"
#include "base/files.h"
#include "cli/command.h"
#include "games/rulebook.h"
#include "games/solving/clear-check.h"
#include "play/replayer.h"

#include <glib/gi18n-lib.h>

#define ON_RULES N_TARGETS

static gboolean
parse_stage (const char *key, TargetId *target, GError **error)
{
    *target = key ? target_find_with_ports (key) : ON_RULES;
    return *target != ON_RULES || !key || g_ascii_strcasecmp (key, "rules") == 0 ||
           fail (error, TILESPOOL_ERROR_USAGE, _ ("--on is rules, zx81, 5200 or xex, not “%s”"),
                 key);
}

static gboolean
play (const Project *project, guint level, const Route *route, TargetId target, GError **error)
{
    g_autoptr (Trace) trace = trace_route (project, level, route);
    g_autofree char *summary = trace_dup_summary (trace, project);
    Waypoint end = { .outcome = trace->outcome };

    if (target != ON_RULES && !replayer_play (project, target, level, route, &end, error))
        return FALSE;
    if (end.outcome == OUTCOME_WON) {
        g_print (_ ("Level %u: %s: %s\n"), level + 1, verdict_name (VERDICT_WON), summary);
        return TRUE;
    }
    if (end.outcome == OUTCOME_NO_PLAYER)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("Level %u cannot be played. “tilespool-cli check” says why"), level + 1);
    return fail (error, TILESPOOL_ERROR_INPUT,
                 end.outcome == OUTCOME_LOST ? _ ("The player dies in level %u, at tick %u")
                                             : _ ("Level %u is not yet won when the moves end, at "
                                                  "tick %u"),
                 level + 1, trace->n_ticks);
}

static gboolean
run_replay (GStrv *arguments, GError **error)
{
    g_autofree char *stage = NULL;
    const GOptionEntry options[] = {
        { "on", 0, 0, G_OPTION_ARG_STRING, &stage, N_ ("rules (the default), zx81, 5200 or xex"),
          N_ ("WHAT") },
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr (Project) project = NULL;
    g_autoptr (Route) route = NULL;
    TargetId target;
    guint level;

    if (!command_parse (&replay_command, options, arguments, 2, error) ||
        !parse_stage (stage, &target, error))
        return FALSE;
    if (!(*arguments)[2])
        return fail (error, TILESPOOL_ERROR_USAGE, _ ("Name the replay after the game"));
    if (!(project = game_load_project ((*arguments)[1], error)) ||
        !game_check_can_be_won (game_of (project->schema), error) ||
        !(route = replay_load ((*arguments)[2], project, &level, error)))
        return FALSE;
    return play (project, level, route, target, error) || file_blame ((*arguments)[2], error);
}

const Command replay_command = {
    .name = "replay",
    .arguments = N_ ("GAME REPLAY"),
    .summary = N_ ("Play a replay, and succeed only if it wins."),
    .run = run_replay,
};
