#include "play/replay.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "games/solving/trace.h"

#include <glib/gi18n-lib.h>

#define FORMAT 1

typedef struct {
    const Project *project;
    const Solver *solver;
    guint64 level; /* from 1, or 0 until it is given */
    Route *route;
} Reader;

GBytes *
replay_to_bytes (const Project *project, guint level, const Route *route)
{
    const Solver *solver = game_of (project->schema)->solver;
    g_autofree char *moves = route_to_text (route, solver->keys);
    GString *text = g_string_new (NULL);

    g_string_printf (text, "replay %d\ngame %s\n", FORMAT, project->schema->key);
    if (!solver->find_first_level)
        g_string_append_printf (text, "level %u\n", level + 1);
    g_string_append_printf (text, "\n%s", moves);
    return g_string_free_to_bytes (text);
}

static gboolean
read_heading (Reader *reader, const char *word, const char *value, GError **error)
{
    const Project *project = reader->project;

    if (g_ascii_strcasecmp (word, "replay") == 0)
        return g_ascii_string_to_unsigned (value, 10, FORMAT, FORMAT, NULL, NULL) ||
               fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("This Tilespool reads only replays of format %d. Try a newer one"), FORMAT);
    if (g_ascii_strcasecmp (word, "game") == 0)
        return g_ascii_strcasecmp (value, project->schema->key) == 0 ||
               fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("This replay is for another kind of game. The project is a %s"),
                     project->schema->key);
    if (g_ascii_strcasecmp (word, "level") != 0)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("Expected “replay”, “game”, “level” or moves such as “12R”"));
    if (reader->level)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("A replay is for one level. Put the next in a file of its own"));
    return g_ascii_string_to_unsigned (value, 10, 1, project_n_levels (project), &reader->level,
                                       NULL) ||
           fail (error, TILESPOOL_ERROR_INPUT, _ ("The level must be a number from 1 to %u"),
                 project_n_levels (project));
}

static gboolean
read_line (Reader *reader, char *line, GError **error)
{
    char *value;

    line[strcspn (line, "#")] = '\0';
    if (!g_ascii_isalpha (*g_strstrip (line)))
        return route_append_text (reader->route, line, reader->solver->keys, error);
    value = line + strcspn (line, " \t:");
    if (*value)
        *value++ = '\0';
    return read_heading (reader, line, g_strchug (value), error);
}

Route *
replay_from_bytes (GBytes *bytes, const Project *project, guint *level, GError **error)
{
    g_autofree char *text = text_from_bytes (bytes, error);
    g_autoptr (Route) route = g_byte_array_new ();
    Reader reader = { project, game_of (project->schema)->solver, 0, route };
    guint number = 1;

    if (!text)
        return NULL;
    for (char *line = text, *next; *line; line = next, number++) {
        char *end = line + strcspn (line, "\n");

        next = *end ? end + 1 : end;
        *end = '\0';
        if (!read_line (&reader, line, error)) {
            text_blame_line (number, error);
            return NULL;
        }
    }
    if (route->len == 0) {
        fail (error, TILESPOOL_ERROR_INPUT, _ ("There are no moves in this replay"));
        return NULL;
    }
    if (!reader.level && !reader.solver->find_first_level && project_n_levels (project) > 1) {
        fail (error, TILESPOOL_ERROR_INPUT,
              _ ("Say which level this replay is for, with a line such as “level 1”"));
        return NULL;
    }
    *level = puzzle_of_level (project, reader.level ? reader.level - 1 : 0);
    return g_steal_pointer (&route);
}

Route *
replay_load (const char *path, const Project *project, guint *level, GError **error)
{
    g_autoptr (GBytes) bytes = file_read (path, error);
    Route *route = bytes ? replay_from_bytes (bytes, project, level, error) : NULL;

    if (bytes && !route)
        file_blame (path, error);
    return route;
}
