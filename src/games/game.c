#include "games/game.h"

#include "base/error.h"
#include "base/files.h"
#include "base/resource.h"
#include "games/dungeon/dungeon.h"
#include "games/map/map.h"
#include "games/record-checks.h"
#include "games/runner/runner.h"
#include "games/scroller/scroller.h"
#include "games/variants.h"
#include "project/project-json.h"
#include "project/records.h"
#include "project/rooms.h"

#include <glib/gi18n-lib.h>

static const Game *const games[] = { &runner_game, &scroller_game, &dungeon_game, NULL };

const Game *const *
game_list (void)
{
    return games;
}

const Game *const *
game_list_kinds (void)
{
    static const Game *kinds[G_N_ELEMENTS (games) + 1];
    static gsize is_listed;

    if (g_once_init_enter (&is_listed)) {
        memcpy (kinds, games, sizeof games);
        kinds[G_N_ELEMENTS (games) - 1] = map_default_game ();
        g_once_init_leave (&is_listed, TRUE);
    }
    return kinds;
}

const Game *
game_find (const char *key, GError **error)
{
    g_autoptr (GString) known = g_string_new (NULL);

    for (const Game *const *game = game_list_kinds (); *game; game++) {
        if (g_ascii_strcasecmp ((*game)->schema.key, key) == 0)
            return *game;
        g_string_append_printf (known, " %s", (*game)->schema.key);
    }
    fail (error, TILESPOOL_ERROR_USAGE, _ ("There is no kind of game called “%s”. Use one of:%s"),
          key, known->str);
    return NULL;
}

const Codec *
game_find_codec (const Game *game, const char *key, GError **error)
{
    g_autoptr (GString) known = g_string_new (NULL);

    for (const Codec *const *codec = game->codecs; *codec; codec++) {
        if (g_ascii_strcasecmp ((*codec)->key, key) == 0)
            return *codec;
        g_string_append_printf (known, " %s", (*codec)->key);
    }
    fail (error, TILESPOOL_ERROR_USAGE, _ ("There is no codec called “%s”. Use one of:%s"), key,
          known->str);
    return NULL;
}

const Game *
game_of (const Schema *schema)
{
    /* A variant's schema is its first member. */
    return schema->shape ? (const Game *) schema : game_find (schema->key, NULL);
}

const Codec *
game_codec_or_default (const Game *game, const Codec *codec)
{
    return codec ? codec : game->codecs[0];
}

const Engine *
game_engine (const Project *project, TargetId target)
{
    const Engine *engine = game_of (project->schema)->engines[target_get (target)->base];

    return engine->larger && engine->needs_larger (project) ? engine->larger : engine;
}

const Engine *
game_engine_for_art (const Game *game, ArtSet art)
{
    return game->engines[target_for_art (art)];
}

gboolean
game_can_be_won (const Game *game)
{
    return game->solver->search != NULL;
}

gboolean
game_check_can_be_won (const Game *game, GError **error)
{
    return game_can_be_won (game) ||
           fail (error, TILESPOOL_ERROR_INPUT, _ ("A project of the kind “%s” has nothing to win"),
                 game->schema.key);
}

guint8
walkability_find_kind (const Walkability *walkability, gboolean blocks)
{
    for (guint kind = 0; kind < walkability->n_kinds; kind++)
        if ((walkability->kinds[kind].mark == WALK_MARK_CROSS) == blocks)
            return kind;
    return 0;
}

gboolean
game_is_walk_layer (const Game *game, guint layer)
{
    return layer > 0 && layer == game->walkability->layer;
}

guint
game_ticks_per_second (const Project *project)
{
    return (game_of (project->schema)->ticks_per_second * project->speed_percent + 50) / 100;
}

GPtrArray *
game_check_levels (const Project *project)
{
    const Game *game = game_of (project->schema);
    GPtrArray *all = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
    g_autoptr (GHashTable) index = project_index_ids (project);

    for (guint i = 0; i < project_n_levels (project); i++) {
        g_ptr_array_add (all, game->check (project, project_level (project, i)));
        check_records_of_level (project, i, index, all->pdata[i]);
    }
    if (game->check_together)
        game->check_together (project, (GPtrArray *const *) all->pdata);
    check_look_alikes (project, game->list_sights, 0, all->len, (GPtrArray *const *) all->pdata);
    return all;
}

Playlist *
game_list_played_levels (const Project *project, guint level)
{
    if (!project->schema->rooms)
        return playlist_new_range (level, 1);
    return project_list_rooms_near (project, level,
                                    game_of (project->schema)->engines[0]->max_levels);
}

GPtrArray *
game_check_level (const Project *project, guint index)
{
    const Game *game = game_of (project->schema);
    g_autoptr (GPtrArray) all = NULL;

    if (!game->check_together) {
        g_autoptr (GHashTable) ids = project_index_ids (project);
        GPtrArray *problems = game->check (project, project_level (project, index));

        check_records_of_level (project, index, ids, problems);
        check_look_alikes (project, game->list_sights, index, 1, &problems);
        return problems;
    }
    all = game_check_levels (project);
    return g_ptr_array_ref (all->pdata[index]);
}

Level *
game_new_level (const Game *game)
{
    Level *level = level_new (&game->schema);

    if (game->start_level)
        game->start_level (level);
    return level;
}

Project *
game_new_project (const Game *game, const char *title)
{
    Project *project = project_new (&game->schema, title);
    g_autoptr (Level) level = game_new_level (game);

    project_insert_level (project, 0, level, NULL);
    if (game->start_project)
        game->start_project (project);
    /* Every new project of a kind is the same, ids and all. */
    for (guint i = 0; i < project_n_levels (project); i++)
        level_set_id (project_edit_level (project, i), id_derive (NO_ID, i));
    return project;
}

Project *
game_new_sample (const Game *game)
{
    g_autoptr (GBytes) bytes = resource_bytes (game->sample);
    g_autoptr (GError) error = NULL;
    Project *project = game_parse_project (bytes, &error);

    g_assert_no_error (error);
    return project;
}

static gboolean
check_own_program (const Project *project, GError **error)
{
    for (guint i = 0; i < MOST_OWN_PROGRAMS; i++) {
        const char *codec = project->exporting.programs[i].codec;

        if (*codec && !game_find_codec (game_of (project->schema), codec, NULL))
            return fail (
                error, TILESPOOL_ERROR_INPUT,
                _ ("The project’s own program needs the codec “%s”, which this game does not have"),
                codec);
    }
    return TRUE;
}

Project *
game_parse_project (GBytes *bytes, GError **error)
{
    guint format;
    g_autoptr (Project) project = project_from_bytes (bytes, game_find_schema, &format, error);

    if (!project || !check_own_program (project, error))
        return NULL;
    if (format == 1 && game_of (project->schema)->upgrade_format_1)
        game_of (project->schema)->upgrade_format_1 (project);
    return g_steal_pointer (&project);
}

Project *
game_parse_project_at (GBytes *bytes, const char *path, GError **error)
{
    Project *project = game_parse_project (bytes, error);

    if (project)
        export_settings_anchor (&project->exporting, path);
    return project;
}

Project *
game_load_project (const char *path, GError **error)
{
    g_autoptr (GBytes) bytes = file_read (path, error);
    Project *project = bytes ? game_parse_project_at (bytes, path, error) : NULL;

    if (bytes && !project)
        file_blame (path, error);
    return project;
}
