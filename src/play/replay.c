#include "play/replay.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "games/rulebook.h"
#include "games/solving/trace.h"

#include <glib/gi18n-lib.h>

#define FORMAT 1
#define PLAY_TEST_FORMAT 2

typedef struct {
    const Project *project;
    const Solver *solver;
    guint64 format;
    guint64 level; /* from 1, or 0 until it is given */
    Route *route;
    GArray *lives;

    /* For a play test, in which `route` is that of the life that is being read. */
    guint64 life_level; /* among `levels`, from 1 */
    Playlist *levels;   /* those in the page; a deleted one is NO_LEVEL */
    GArray *offsets;    /* of guint: see place-bytes.h */
    GByteArray *places;
    guint8 end;
    guint n_ticks;
} Reader;

static void
life_clear (gpointer life)
{
    g_byte_array_unref (((Life *) life)->route);
    g_array_unref (((Life *) life)->places);
}

static void
reader_clear (Reader *reader)
{
    g_byte_array_unref (reader->route);
    g_clear_pointer (&reader->lives, g_array_unref);
    g_array_unref (reader->levels);
    g_array_unref (reader->offsets);
    g_byte_array_unref (reader->places);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, reader_clear)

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
refuse_damage (GError **error)
{
    return fail (error, TILESPOOL_ERROR_INPUT,
                 _ ("This replay is damaged. Ask the player to save it again"));
}

static void
add_places (const Reader *reader, const Playlist *levels, GArray *places)
{
    g_autofree guint8 *state = g_malloc0 (game_of (reader->project->schema)->resuming->state_size);
    const guint n_bytes = reader->offsets->len;

    for (guint at = 0; n_bytes > 0 && at + n_bytes <= reader->places->len; at += n_bytes) {
        Waypoint place;

        for (guint i = 0; i < n_bytes; i++)
            state[g_array_index (reader->offsets, guint, i)] = reader->places->data[at + i];
        place = reader->solver->locate (state, reader->project, levels);
        place.outcome = at + 2 * n_bytes > reader->places->len ? reader->end : OUTCOME_PLAYING;
        g_array_append_val (places, place);
    }
}

static void
add_life (Reader *reader, guint level)
{
    g_autoptr (Playlist) alone = playlist_new_range (level, 1);
    Life life = { puzzle_of_level (reader->project, level), route_copy (reader->route),
                  g_array_new (FALSE, FALSE, sizeof (Waypoint)) };

    if (reader->life_level)
        add_places (reader, reader->project->schema->rooms ? reader->levels : alone, life.places);
    g_array_append_val (reader->lives, life);
}

static gboolean
end_life (Reader *reader, GError **error)
{
    int level =
        reader->life_level ? (int) playlist_get (reader->levels, reader->life_level - 1) : NO_LEVEL;

    /* A life that ends has one place more than it has ticks. */
    if (reader->places->len > (reader->route->len + 1) * (gsize) reader->offsets->len ||
        (reader->n_ticks += reader->route->len) > ROUTE_MAX_TICKS)
        return refuse_damage (error);
    if (reader->life_level && reader->route->len > 0 &&
        (level != NO_LEVEL || reader->project->schema->rooms))
        add_life (reader, MAX (level, 0));
    g_byte_array_set_size (reader->route, 0);
    g_byte_array_set_size (reader->places, 0);
    reader->end = OUTCOME_PLAYING;
    return TRUE;
}

static gboolean
read_levels (Reader *reader, const char *value, GError **error)
{
    g_auto (GStrv) ids = g_strsplit (value, " ", PROJECT_MAX_LEVELS);
    gboolean has_any = FALSE;

    if (reader->levels->len > 0)
        return refuse_damage (error);
    for (char **id = ids; *id; id++) {
        int level = project_find_level (reader->project, id_parse (*id));

        g_array_append_val (reader->levels, level);
        has_any |= level != NO_LEVEL;
    }
    return has_any || fail (error, TILESPOOL_ERROR_INPUT,
                            _ ("This replay is of another game. Open the project that its page was "
                               "exported from"));
}

static gboolean
read_offsets (Reader *reader, const char *value, GError **error)
{
    const gsize size = game_of (reader->project->schema)->resuming->state_size;
    g_auto (GStrv) numbers = g_strsplit (value, " ", (int) size + 1);

    if (!*numbers || reader->offsets->len > 0)
        return refuse_damage (error);
    if (!g_ascii_string_to_unsigned (*numbers, 10, size, size, NULL, NULL))
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("Another version of Tilespool made this replay’s page. Export the page "
                        "again, and ask for a new replay"));
    for (char **number = numbers + 1; *number; number++) {
        guint64 offset;

        if (!g_ascii_string_to_unsigned (*number, 10, 0, size - 1, &offset, NULL))
            return refuse_damage (error);
        g_array_append_vals (reader->offsets, &(guint){ offset }, 1);
    }
    return TRUE;
}

static gboolean
read_play_test_heading (Reader *reader, const char *word, const char *value, GError **error)
{
    if (g_ascii_strcasecmp (word, "levels") == 0)
        return read_levels (reader, value, error);
    if (g_ascii_strcasecmp (word, "state") == 0)
        return read_offsets (reader, value, error);
    if (g_ascii_strcasecmp (word, "life") == 0)
        return end_life (reader, error) &&
               ((reader->levels->len > 0 &&
                 g_ascii_string_to_unsigned (value, 10, 1, reader->levels->len, &reader->life_level,
                                             NULL)) ||
                refuse_damage (error));
    if (g_ascii_strcasecmp (word, "end") == 0) {
        reader->end = g_ascii_strcasecmp (value, "won") == 0 ? OUTCOME_WON : OUTCOME_LOST;
        return TRUE;
    }
    if (g_ascii_strcasecmp (word, "places") != 0)
        return refuse_damage (error);

    gsize size;
    g_autofree guint8 *bytes = g_base64_decode (value, &size);

    g_byte_array_append (reader->places, bytes, size);
    return TRUE;
}

static gboolean
read_heading (Reader *reader, const char *word, const char *value, GError **error)
{
    const Project *project = reader->project;

    if (g_ascii_strcasecmp (word, "replay") == 0)
        return g_ascii_string_to_unsigned (value, 10, FORMAT, PLAY_TEST_FORMAT, &reader->format,
                                           NULL) ||
               fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("This Tilespool reads only replays up to format %d. Try a newer one"),
                     PLAY_TEST_FORMAT);
    if (g_ascii_strcasecmp (word, "game") == 0)
        return g_ascii_strcasecmp (value, project->schema->key) == 0 ||
               fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("This replay is for another kind of game. The project is a %s"),
                     project->schema->key);
    if (reader->format == PLAY_TEST_FORMAT)
        return read_play_test_heading (reader, word, value, error);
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

static gboolean
end_replay (Reader *reader, GError **error)
{
    if (reader->format == PLAY_TEST_FORMAT)
        return end_life (reader, error);
    if (reader->route->len == 0)
        return TRUE;
    if (!reader->level && !reader->solver->find_first_level &&
        project_n_levels (reader->project) > 1)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("Say which level this replay is for, with a line such as “level 1”"));
    add_life (reader, reader->level ? reader->level - 1 : 0);
    return TRUE;
}

GArray *
replay_list_lives (GBytes *bytes, const Project *project, GError **error)
{
    g_autofree char *text = text_from_bytes (bytes, error);
    g_auto (Reader) reader = {
        .project = project,
        .solver = game_of (project->schema)->solver,
        .route = g_byte_array_new (),
        .lives = g_array_new (FALSE, FALSE, sizeof (Life)),
        .levels = playlist_new_range (0, 0),
        .offsets = g_array_new (FALSE, FALSE, sizeof (guint)),
        .places = g_byte_array_new (),
    };
    guint number = 1;

    g_array_set_clear_func (reader.lives, life_clear);
    if (!text)
        return NULL;
    if (!reader.solver->tick) {
        fail (error, TILESPOOL_ERROR_INPUT, _ ("This kind of project has no replays"));
        return NULL;
    }
    for (char *line = text, *next; *line; line = next, number++) {
        char *end = line + strcspn (line, "\n");

        next = *end ? end + 1 : end;
        *end = '\0';
        if (!read_line (&reader, line, error)) {
            text_blame_line (number, error);
            return NULL;
        }
    }
    if (!end_replay (&reader, error))
        return NULL;
    if (reader.lives->len == 0) {
        fail (error, TILESPOOL_ERROR_INPUT, _ ("There are no moves in this replay"));
        return NULL;
    }
    return g_steal_pointer (&reader.lives);
}

static guint8
end_of (const Life *life)
{
    const GArray *places = life->places;

    return places->len ? g_array_index (places, Waypoint, places->len - 1).outcome
                       : OUTCOME_PLAYING;
}

Route *
replay_from_bytes (GBytes *bytes, const Project *project, guint *level, GError **error)
{
    const gboolean spans_lives = game_of (project->schema)->solver->next_life != NULL;
    g_autoptr (GArray) lives = replay_list_lives (bytes, project, error);
    guint first = 0, chosen_first = 0, chosen_last = 0;

    if (!lives)
        return NULL;

    const Life *life = (const Life *) lives->data;
    Route *route = g_byte_array_new ();

    for (guint i = 1; i < lives->len; i++) {
        gboolean goes_on = spans_lives && life[i].puzzle == life[i - 1].puzzle &&
                           end_of (&life[i - 1]) == OUTCOME_LOST && i - first < project->lives;

        first = goes_on ? first : i;
        if (end_of (&life[i]) == OUTCOME_WON || end_of (&life[chosen_last]) != OUTCOME_WON) {
            chosen_first = first;
            chosen_last = i;
        }
    }
    for (guint i = chosen_first; i <= chosen_last; i++)
        g_byte_array_append (route, life[i].route->data, life[i].route->len);
    *level = life[chosen_last].puzzle;
    return route;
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
