#include "link/link.h"

#include "base/error.h"
#include "games/words/book.h"
#include "link/fitting.h"
#include "link/layout.h"
#include "link/own-program.h"
#include "link/viewer-layout.h"
#include "machines/zx81/program.h"
#include "machines/zx81/tape.h"
#include "project/rooms.h"
#include "project/rows.h"
#include "project/tilesets.h"

#include <glib/gi18n-lib.h>

#define MOST_PREVIEW_ROWS 2000

static void
job_clear (LinkJob *job)
{
    g_array_unref (job->levels);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LinkJob, job_clear)

static LinkJob
job_new (const Project *project, TargetId target, const ExportOptions *options)
{
    return (LinkJob){
        .project = project,
        .target = target,
        .levels = playlist_or_all (options->levels, project_n_levels (project)),
        .codec = options->codec,
        .expanded = options->expanded && target_get (target)->is_tape,
        .extras = EXTRAS_ALL & ~options->unwanted,
        .first_level_number = 1,
    };
}

static gboolean
fits_better (const Budget *a, const Budget *b)
{
    if (a->n_fitting == 0 && b->n_fitting == 0)
        return a->engine + a->levels < b->engine + b->levels;
    return a->n_fitting > b->n_fitting;
}

static gboolean
is_too_slow (const Game *game, const Codec *codec)
{
    return codec->slow_to_unpack && game->unpacks_during_play;
}

/* Uses the job's codec if it has one, or else the first codec that fits the most levels. */
static Layout *
choose_layout (const LinkJob *job)
{
    const Game *game = game_of (job->project->schema);
    LinkJob trial = *job;
    Layout *best = NULL;

    if (job->codec)
        return layout_new (job);
    for (const Codec *const *codec = game->codecs; *codec && !is_too_slow (game, *codec); codec++) {
        g_autoptr (Layout) layout = NULL;

        trial.codec = *codec;
        layout = layout_new (&trial);
        if (!best || fits_better (&layout->budget, &best->budget)) {
            g_clear_pointer (&best, layout_free);
            best = g_steal_pointer (&layout);
        }
        if (best->budget.n_fitting == job->levels->len)
            break;
    }
    return best;
}

Budget
link_measure (const Project *project, TargetId target, const ExportOptions *options,
              GArray *level_sizes)
{
    g_auto (LinkJob) job = job_new (project, target, options);
    g_autoptr (Layout) layout = NULL;

    if (own_program_is_for (project, target))
        return own_program_measure (project, target, options, level_sizes);
    layout = choose_layout (&job);
    if (level_sizes)
        g_array_append_vals (level_sizes, layout->level_sizes->data, layout->level_sizes->len);
    return layout->budget;
}

Budget
link_budget (const Project *project, TargetId target, const Playlist *levels, const Codec *codec)
{
    return link_measure (project, target, &(ExportOptions){ levels, codec }, NULL);
}

char *
link_dup_loading_advice (const Budget *budget)
{
    if (!budget->needs_poke)
        return g_strdup (_ ("The game fits in 16K, so it loads without a POKE."));
    return g_strdup_printf (_ ("The game needs 32K. Players must type %s and then NEW before %s. "
                               "A ZXpand from before 2022 also needs %s."),
                            ZX81_RAMTOP_POKE, "LOAD \"\"", "CONFIG \"M=H\"");
}

char *
link_dup_loading_time (const Project *project, const ExportOptions *options)
{
    g_autoptr (GBytes) program = link_export (project, TARGET_ZX81, options, NULL);

    return program ? zx81_tape_dup_time (zx81_tape_seconds (program, project->title)) : NULL;
}

char *
link_dup_left_out (const Budget *budget)
{
    static const char *const names[] = {
        N_ ("choosing keys"), N_ ("joystick"), N_ ("colour"), N_ ("pixel art"), N_ ("sound"),
    };
    g_autoptr (GString) list = g_string_new (NULL);

    for (guint bit = 0; bit < G_N_ELEMENTS (names); bit++)
        if (budget->left_out >> bit & 1)
            g_string_append_printf (list, "%s%s", list->len ? ", " : "", _ (names[bit]));
    return list->len ? g_strdup_printf (_ ("The ZX81 has no room for these extras: %s."), list->str)
                     : NULL;
}

/* A codec that was passed over as too slow, and with which the levels would fit; or NULL. */
static const Codec *
find_slow_cure (const LinkJob *job)
{
    const Game *game = game_of (job->project->schema);
    LinkJob trial = *job;

    for (const Codec *const *codec = game->codecs; *codec && !job->codec; codec++) {
        g_autoptr (Layout) layout = NULL;

        trial.codec = *codec;
        layout = is_too_slow (game, *codec) ? layout_new (&trial) : NULL;
        if (layout && layout->budget.n_fitting == job->levels->len)
            return *codec;
    }
    return NULL;
}

static void
explain_overflow (const LinkJob *job, const Budget *budget, GError **error)
{
    const char *name = target_get (job->target)->name;
    gsize used = budget->engine + budget->levels;
    const Codec *cure = used > budget->capacity ? find_slow_cure (job) : NULL;
    g_autofree char *cause = NULL;

    if (used > budget->capacity)
        cause = g_strdup_printf (ngettext ("The levels are %zu byte too big for the %s.",
                                           "The levels are %zu bytes too big for the %s.",
                                           used - budget->capacity),
                                 used - budget->capacity, name);
    else
        cause = g_strdup_printf (_ ("A game for the %s is limited to %u levels."), name,
                                 link_job_engine (job)->max_levels);
    if (cure) {
        fail (error, TILESPOOL_ERROR_TOO_BIG,
              _ ("%s They would fit with the codec “%s”, which is slower to change rooms"), cause,
              cure->key);
        return;
    }
    refuse_levels (cause, job->levels, budget->n_fitting, error);
}

static gboolean
is_automatic_after (const Game *game, const Codec *codec, const Codec *chosen)
{
    const Codec *const *next = game->codecs;

    while (*next && *next != chosen && *next != codec)
        next++;
    return *next == chosen && codec != chosen && !codec->slow_to_unpack;
}

static GBytes *
finish (const LinkJob *job, const Layout *layout, Budget *budget)
{
    Extras included;
    GBytes *image = layout_finish (layout, job, &included);

    *budget = layout->budget;
    budget->left_out = link_job_engine (job)->add_on_kit ? job->extras & ~included : EXTRAS_NONE;
    return image;
}

/* If the codec is ours to choose, a later one may leave room for more extras. */
static GBytes *
finish_with_most_extras (const LinkJob *job, const Layout *layout, Budget *budget)
{
    const Game *game = game_of (job->project->schema);
    GBytes *best = finish (job, layout, budget);
    LinkJob trial = *job;

    for (const Codec *const *codec = game->codecs; *codec && !job->codec && budget->left_out;
         codec++) {
        g_autoptr (Layout) other = NULL;
        g_autoptr (GBytes) image = NULL;
        Budget better = *budget;

        trial.codec = *codec;
        if (is_automatic_after (game, *codec, layout->budget.codec))
            other = layout_new (&trial);
        if (other && other->budget.n_fitting == job->levels->len &&
            other->budget.needs_poke == budget->needs_poke)
            image = finish (&trial, other, &better);
        if (better.left_out != budget->left_out && !(better.left_out & ~budget->left_out)) {
            g_bytes_unref (best);
            best = g_steal_pointer (&image);
            *budget = better;
        }
    }
    return best;
}

static GBytes *
link_image (const LinkJob *job, GError **error)
{
    g_autoptr (Layout) layout = choose_layout (job);

    if (layout->budget.n_fitting < job->levels->len) {
        explain_overflow (job, &layout->budget, error);
        return NULL;
    }
    return finish_with_most_extras (job, layout, &(Budget){ 0 });
}

Budget
link_measure_export (const Project *project, TargetId target, const ExportOptions *options)
{
    g_auto (LinkJob) job = job_new (project, target, options);
    g_autoptr (Layout) layout = NULL;
    Budget budget;

    if (own_program_is_for (project, target) || !link_job_engine (&job)->add_on_kit)
        return link_measure (project, target, options, NULL);
    layout = choose_layout (&job);
    budget = layout->budget;
    if (budget.n_fitting == job.levels->len)
        g_bytes_unref (finish_with_most_extras (&job, layout, &budget));
    return budget;
}

static gboolean
check_levels_start (const LinkJob *job, GError **error)
{
    for (guint i = 0; i < job->levels->len; i++) {
        g_autoptr (GPtrArray) problems =
            game_of (job->project->schema)->check (job->project, link_job_level (job, i));

        for (guint p = 0; p < problems->len; p++) {
            const Problem *problem = problems->pdata[p];

            if (problem->severity == SEVERITY_FATAL)
                return fail (error, TILESPOOL_ERROR_INPUT, _ ("Level %u cannot be played: %s"),
                             playlist_get (job->levels, i) + 1, problem->message);
        }
    }
    return TRUE;
}

/* In a game of rooms, other tilesets than the main one are loaded a room at a time. */
static guint
count_most_glyphs (const LinkJob *job, const GlyphSet *set)
{
    g_autoptr (GHashTable) counted = g_hash_table_new (NULL, NULL);
    const Level on_no_map = { 0 };
    guint most = 0;

    for (guint i = 0; set && i < job->levels->len; i++) {
        const Art *art = project_tile_art (
            job->project, job->project->schema->rooms ? &on_no_map : link_job_level (job, i),
            target_get (job->target)->art);
        const guint count =
            g_hash_table_add (counted, (gpointer) art) ? glyph_set_count (set, art) : 0;

        most = MAX (most, count);
    }
    return most;
}

static gboolean
check_glyphs_fit (const LinkJob *job, GError **error)
{
    const guint count = count_most_glyphs (job, link_job_engine (job)->glyph_set);

    if (count <= FONT_GLYPHS)
        return TRUE;
    return fail (error, TILESPOOL_ERROR_TOO_BIG,
                 _ ("The tiles need %u glyphs, and the %s has %u. Make more of their characters "
                    "alike, or clear the tiles that you do not use"),
                 count, target_get (job->target)->name, FONT_GLYPHS);
}

static gboolean
check_art_fits (const LinkJob *job, GError **error)
{
    const Viewer *viewer = game_engine (job->project, job->target)->viewer;

    return check_glyphs_fit (job, error) &&
           (!viewer || !viewer->check || viewer->check (job->project, job->levels, error));
}

gboolean
link_check_art_fits (const Project *project, TargetId target, GError **error)
{
    g_auto (LinkJob) job = job_new (project, target, &(ExportOptions){ 0 });

    return own_program_is_for (project, target) || check_art_fits (&job, error);
}

GBytes *
link_export (const Project *project, TargetId target, const ExportOptions *options, GError **error)
{
    const World *world = game_of (project->schema)->world;
    g_auto (LinkJob) job = job_new (project, target, options);

    if (own_program_is_for (project, target))
        return own_program_patch (project, target, options, error);
    if (!check_levels_start (&job, error) || !check_art_fits (&job, error) ||
        (world && !world->check (project, job.levels, error)) ||
        !book_check_length (project, job.levels, error))
        return NULL;
    return link_image (&job, error);
}

GBytes *
link_game (const Project *project, TargetId target, const Playlist *levels, const Codec *codec,
           GError **error)
{
    return link_export (project, target, &(ExportOptions){ levels, codec }, error);
}

static GBytes *
link_one_level (const Project *project, TargetId target, guint level, Extras extras, GError **error)
{
    g_autoptr (Playlist) levels = playlist_new_range (level, 1);
    const Codec *quick = game_codec_or_default (game_of (project->schema), NULL);
    g_auto (LinkJob) job = job_new (project, target, &(ExportOptions){ levels, quick });

    job.first_level_number = level + 1;
    job.skip_title = TRUE;
    job.extras = extras;
    return link_image (&job, error);
}

static GBytes *
link_rooms_near (const Project *project, TargetId target, guint room, Extras extras, GError **error)
{
    const Game *game = game_of (project->schema);
    g_autoptr (Playlist) rooms =
        project_list_rooms_near (project, room, game_engine (project, target)->max_levels);
    g_auto (LinkJob) job = job_new (project, target, &(ExportOptions){ rooms });
    guint n_fitting = 0;

    job.skip_title = TRUE;
    job.extras = extras;
    for (const Codec *const *codec = game->codecs; *codec && !(*codec)->pack_set; codec++) {
        g_autoptr (Layout) layout = NULL;

        job.codec = *codec;
        layout = layout_new (&job);
        n_fitting = layout->budget.n_fitting;
        if (n_fitting == rooms->len)
            return layout_finish (layout, &job, NULL);
    }
    g_array_set_size (job.levels, MAX (n_fitting, 1));
    return link_image (&job, error);
}

static GBytes *
link_level (const Project *project, TargetId target, guint level, Extras extras, GError **error)
{
    const Level *whole = project_level (project, level);
    g_autoptr (Project) cut = project_copy (project);
    guint height = whole->height;

    if (game_engine (project, target)->viewer)
        return link_viewer_preview (project, target, level, NO_CELL, FALSE, error);
    if (project->schema->rooms)
        return link_rooms_near (project, target, level, extras, error);

    /* A level that can be too tall for the machine is cut short, from its end. */
    while (project->schema->most_height && height / 2 >= project->schema->least_height) {
        GBytes *image = link_one_level (cut, target, level, extras, NULL);
        g_autoptr (Level) start = NULL;

        if (image)
            return image;
        height = MIN (height * 2 / 3, MOST_PREVIEW_ROWS);
        start = level_new_excerpt (whole, whole->height - height, height);
        project_replace_level (cut, level, start, NULL);
    }
    return link_one_level (cut, target, level, extras, error);
}

GBytes *
link_preview (const Project *project, TargetId target, guint level, GError **error)
{
    return link_level (project, target, level, 0, error);
}

GBytes *
link_preview_with_add_ons (const Project *project, TargetId target, guint level, GError **error)
{
    return link_level (project, target, level, EXTRAS_ALL & ~EXTRA_KEYS, error);
}
