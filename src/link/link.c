#include "link/link.h"

#include "base/error.h"
#include "project/rows.h"

#include <glib/gi18n-lib.h>

#define MOST_PREVIEW_ROWS 2000

/* A request with its defaults filled in. */
typedef struct {
    const Project *project;
    Playlist *levels;
    EngineOptions options;
} Job;

static void
job_clear (Job *job)
{
    g_array_unref (job->levels);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Job, job_clear)

static Job
job_new (const Project *project, const Playlist *levels, const Codec *codec)
{
    Job job = { project };

    job.levels = playlist_or_all (levels, project_n_levels (project));
    job.options = (EngineOptions){
        .codec = game_codec_or_default (game_of (project->schema), codec),
        .n_levels = job.levels->len,
        .first_level_number = 1,
    };
    return job;
}

static const Level *
job_level (const Job *job, guint position)
{
    return project_level (job->project, playlist_get (job->levels, position));
}

static const Engine *
job_engine (const Job *job, MachineId machine)
{
    return game_of (job->project->schema)->engines[machine];
}

static void
pack_level (const Level *level, const Codec *codec, GByteArray *stream)
{
    codec->pack (level->tiles, level->width, level->height, stream);
}

gsize
link_level_size (const Level *level, const Codec *codec)
{
    g_autoptr (GByteArray) stream = g_byte_array_new ();

    pack_level (level, game_codec_or_default (game_of (level->schema), codec), stream);
    return stream->len;
}

GBytes *
link_level_data (const Project *project, const Playlist *levels, const Codec *codec)
{
    g_auto (Job) job = job_new (project, levels, codec);
    GByteArray *data = g_byte_array_new ();

    for (guint i = 0; i < job.levels->len; i++)
        pack_level (job_level (&job, i), job.options.codec, data);
    return g_byte_array_free_to_bytes (data);
}

/* The engine followed by all the levels, whether or not they fit. */
static GBytes *
join (const Job *job, MachineId machine, Budget *budget)
{
    const Game *game = game_of (job->project->schema);
    const Engine *engine = job_engine (job, machine);
    GByteArray *program = engine->prepare (job->project, &job->options);
    gsize tables_size = 0;

    *budget = (Budget){ .capacity = engine->capacity, .engine = program->len };
    for (guint i = 0; i < job->levels->len; i++) {
        if (game->pack_for_engines)
            game->pack_for_engines (job->project, job_level (job, i), program);
        else
            pack_level (job_level (job, i), job->options.codec, program);
        if (engine->band_tables)
            tables_size += engine->band_tables->level_size (job->project, job_level (job, i));
        budget->n_fitting +=
            program->len + tables_size <= engine->capacity && i < engine->max_levels;
    }
    if (engine->band_tables)
        engine->band_tables->append (program, job->project, job->levels);
    budget->levels = program->len - budget->engine;
    return g_byte_array_free_to_bytes (program);
}

Budget
link_budget (const Project *project, MachineId machine, const Playlist *levels, const Codec *codec)
{
    g_auto (Job) job = job_new (project, levels, codec);
    Budget budget;

    g_bytes_unref (join (&job, machine, &budget));
    return budget;
}

static void
explain_overflow (const Job *job, MachineId machine, const Budget *budget, GError **error)
{
    const char *name = machine_get (machine)->name;
    gsize used = budget->engine + budget->levels;
    g_autofree char *fitting = playlist_to_string (job->levels, budget->n_fitting);
    g_autofree char *cause = NULL;
    g_autofree char *cure = NULL;

    if (used > budget->capacity)
        cause = g_strdup_printf (ngettext ("The levels are %zu byte too big for the %s.",
                                           "The levels are %zu bytes too big for the %s.",
                                           used - budget->capacity),
                                 used - budget->capacity, name);
    else
        cause = g_strdup_printf (_ ("A game for the %s is limited to %u levels."), name,
                                 job_engine (job, machine)->max_levels);
    if (budget->n_fitting == 0)
        cure = g_strdup (_ ("Not even the first would fit"));
    else
        cure = g_strdup_printf (
            ngettext ("Level %s would fit", "Levels %s would fit", budget->n_fitting), fitting);
    fail (error, TILESPOOL_ERROR_TOO_BIG, "%s %s", cause, cure);
}

static GBytes *
link_image (const Job *job, MachineId machine, GError **error)
{
    Budget budget;
    g_autoptr (GBytes) program = join (job, machine, &budget);

    if (budget.n_fitting < job->levels->len) {
        explain_overflow (job, machine, &budget, error);
        return NULL;
    }
    return job_engine (job, machine)->finish (job->project, program);
}

static gboolean
check_levels_start (const Job *job, GError **error)
{
    for (guint i = 0; i < job->levels->len; i++) {
        g_autoptr (GPtrArray) problems =
            game_of (job->project->schema)->check (job->project, job_level (job, i));

        for (guint p = 0; p < problems->len; p++) {
            const Problem *problem = problems->pdata[p];

            if (problem->severity == SEVERITY_FATAL)
                return fail (error, TILESPOOL_ERROR_INPUT, _ ("Level %u cannot be played: %s"),
                             playlist_get (job->levels, i) + 1, problem->message);
        }
    }
    return TRUE;
}

static gboolean
check_glyphs_fit (const Job *job, MachineId machine, GError **error)
{
    const Engine *engine = job_engine (job, machine);
    guint count =
        engine->count_glyphs ? engine->count_glyphs (project_art (job->project, machine)) : 0;

    if (count <= engine->max_glyphs)
        return TRUE;
    return fail (error, TILESPOOL_ERROR_TOO_BIG,
                 _ ("The tiles need %u glyphs, and the %s has %u. Make more of their characters "
                    "alike, or clear the tiles that you do not use"),
                 count, machine_get (machine)->name, engine->max_glyphs);
}

GBytes *
link_game (const Project *project, MachineId machine, const Playlist *levels, const Codec *codec,
           GError **error)
{
    g_auto (Job) job = job_new (project, levels, codec);

    if (!check_levels_start (&job, error) || !check_glyphs_fit (&job, machine, error))
        return NULL;
    return link_image (&job, machine, error);
}

static GBytes *
link_one_level (const Project *project, MachineId machine, guint level, GError **error)
{
    g_autoptr (Playlist) levels = playlist_new_range (level, 1);
    g_auto (Job) job = job_new (project, levels, NULL);

    job.options.first_level_number = level + 1;
    job.options.skip_title = TRUE;
    return link_image (&job, machine, error);
}

GBytes *
link_preview (const Project *project, MachineId machine, guint level, GError **error)
{
    const Level *whole = project_level (project, level);
    g_autoptr (Project) cut = project_copy (project);
    guint height = whole->height;

    /* A level that can be too tall for the machine is cut short, from its end. */
    while (project->schema->most_height && height / 2 >= project->schema->least_height) {
        GBytes *image = link_one_level (cut, machine, level, NULL);
        g_autoptr (Level) start = NULL;

        if (image)
            return image;
        height = MIN (height * 2 / 3, MOST_PREVIEW_ROWS);
        start = level_new_excerpt (whole, whole->height - height, height);
        project_replace_level (cut, level, start, NULL);
    }
    return link_one_level (cut, machine, level, error);
}
