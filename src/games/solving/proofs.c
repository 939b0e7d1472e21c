#include "games/solving/proofs.h"

#include "base/files.h"
#include "base/text.h"
#include "games/rulebook.h"
#include "games/solving/trace.h"
#include "project/records.h"

#define MOST_RECALLED 4
#define NEAR_PERCENT 10 /* of a level's cells may differ, for its proof to be worth mending */
#define SPARE_PROOFS 64 /* kept for earlier versions of levels */

typedef struct {
    Level *level;
    Route *route;
} Proof;

struct Proofs {
    GMutex mutex;
    GQueue all; /* of Proof, newest first */
};

static void
proof_free (gpointer data)
{
    Proof *proof = data;

    level_unref (proof->level);
    g_byte_array_unref (proof->route);
    g_free (proof);
}

Proofs *
proofs_new (void)
{
    Proofs *proofs = g_atomic_rc_box_new0 (Proofs);

    g_mutex_init (&proofs->mutex);
    return proofs;
}

Proofs *
proofs_ref (Proofs *proofs)
{
    return g_atomic_rc_box_acquire (proofs);
}

static void
proofs_clear (gpointer data)
{
    Proofs *proofs = data;

    g_queue_clear_full (&proofs->all, proof_free);
    g_mutex_clear (&proofs->mutex);
}

void
proofs_unref (Proofs *proofs)
{
    g_atomic_rc_box_release_full (proofs, proofs_clear);
}

/* In cells. Levels of different heights are lined up at the bottom, where play begins. */
static gsize
count_differences (const Level *a, const Level *b)
{
    gsize area_a = level_area (a), area_b = level_area (b), shared = MIN (area_a, area_b);
    gsize count = MAX (area_a, area_b) - shared;

    if (a->schema != b->schema)
        return G_MAXSIZE;
    for (guint layer = 1; layer <= a->schema->n_layers; layer++) {
        const guint8 *tiles_a = a->tiles + layer * area_a - shared;
        const guint8 *tiles_b = b->tiles + layer * area_b - shared;

        for (gsize i = 0; i < shared; i++)
            count += tiles_a[i] != tiles_b[i];
    }
    return count;
}

gboolean
proofs_offer (Proofs *proofs, const Project *project, guint level, const Route *route)
{
    g_autoptr (Trace) trace = trace_route (project, level, route);
    Proof proof;

    if (trace->outcome != OUTCOME_WON)
        return FALSE;
    proof.level = level_copy (project_level (project, puzzle_of_level (project, level)));
    proof.route = g_byte_array_set_size (route_copy (route), trace->n_ticks);

    g_mutex_lock (&proofs->mutex);
    for (GList *link = proofs->all.head; link; link = link->next) {
        if (route_equal (((Proof *) link->data)->route, proof.route)) {
            proof_free (link->data);
            g_queue_delete_link (&proofs->all, link);
            break;
        }
    }
    g_queue_push_head (&proofs->all, g_memdup2 (&proof, sizeof proof));
    while (proofs->all.length > 2 * project_n_levels (project) + SPARE_PROOFS)
        proof_free (g_queue_pop_tail (&proofs->all));
    g_mutex_unlock (&proofs->mutex);
    return TRUE;
}

typedef struct {
    gsize n_differences;
    const Route *route;
} Likeness;

static int
compare_likenesses (gconstpointer a, gconstpointer b)
{
    gsize first = ((const Likeness *) a)->n_differences;
    gsize second = ((const Likeness *) b)->n_differences;

    return (first > second) - (first < second);
}

GPtrArray *
proofs_recall (Proofs *proofs, const Project *project, guint level)
{
    const Level *wanted = project_level (project, puzzle_of_level (project, level));
    G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&proofs->mutex);
    g_autoptr (GArray) likenesses = g_array_new (FALSE, FALSE, sizeof (Likeness));
    GPtrArray *routes = g_ptr_array_new_with_free_func ((GDestroyNotify) g_byte_array_unref);

    for (const GList *link = proofs->all.head; link; link = link->next) {
        const Proof *proof = link->data;
        Likeness likeness = { count_differences (proof->level, wanted), proof->route };

        if (likeness.n_differences != G_MAXSIZE)
            g_array_append_val (likenesses, likeness);
    }
    g_array_sort (likenesses, compare_likenesses); /* which keeps the newest of equals first */
    for (guint i = 0; i < MIN (likenesses->len, MOST_RECALLED); i++)
        g_ptr_array_add (routes, route_copy (g_array_index (likenesses, Likeness, i).route));
    return routes;
}

Route *
proofs_recall_near (Proofs *proofs, const Project *project, guint level, Level **before)
{
    const Level *wanted = project_level (project, puzzle_of_level (project, level));
    G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&proofs->mutex);
    gsize fewest = level_area (wanted) * NEAR_PERCENT / 100;
    const Proof *nearest = NULL;

    for (const GList *link = proofs->all.tail; link; link = link->prev) {
        const gsize n_differences = count_differences (((const Proof *) link->data)->level, wanted);

        if (n_differences <= fewest) {
            fewest = n_differences;
            nearest = link->data;
        }
    }
    if (!nearest)
        return NULL;
    *before = level_ref (nearest->level);
    return route_copy (nearest->route);
}

/* Named after the tiles, and the objects' places, of all the puzzle's levels. */
static char *
dup_path (const Project *project, guint puzzle, const char *folder)
{
    g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);
    gboolean is_whole = game_of (project->schema)->solver->find_first_level != NULL;
    guint end = is_whole ? project_n_levels (project) : puzzle + 1;

    for (guint i = is_whole ? 0 : puzzle; i < end; i++) {
        const Level *level = project_level (project, i);

        g_checksum_update (sum, level->tiles,
                           (gssize) (level_area (level) * project->schema->n_layers));
        for (guint n = 0; n < level->objects->len; n++)
            g_checksum_update (sum,
                               (const guint8 *) &((const Record *) level->objects->pdata[n])->cell,
                               sizeof (Cell));
    }
    return g_build_filename (folder, g_checksum_get_string (sum), NULL);
}

static gboolean
save_puzzle (Proofs *proofs, const Project *project, guint puzzle, const char *folder,
             GError **error)
{
    g_autoptr (GPtrArray) routes = proofs_recall (proofs, project, puzzle);
    g_autofree char *path = dup_path (project, puzzle, folder);

    for (guint i = 0; i < routes->len; i++) {
        g_autoptr (Trace) trace = trace_route (project, puzzle, routes->pdata[i]);
        g_autoptr (GBytes) bytes = NULL, saved = NULL;
        char *text;

        if (trace->outcome != OUTCOME_WON)
            continue;
        text = route_to_text (routes->pdata[i], game_of (project->schema)->solver->keys);
        bytes = g_bytes_new_take (text, strlen (text));
        saved = file_read (path, NULL);
        return (saved && g_bytes_equal (saved, bytes)) || file_write (path, bytes, error);
    }
    return TRUE;
}

gboolean
proofs_save (Proofs *proofs, const Project *project, const char *folder, GError **error)
{
    g_mkdir_with_parents (folder, 0700); /* writing says what is wrong with it */
    if (game_of (project->schema)->solver->find_first_level)
        return save_puzzle (proofs, project, puzzle_of_level (project, 0), folder, error);
    for (guint i = 0; i < project_n_levels (project); i++)
        if (!save_puzzle (proofs, project, i, folder, error))
            return FALSE;
    return TRUE;
}

void
proofs_load (Proofs *proofs, const Project *project, guint level, const char *folder)
{
    guint puzzle = puzzle_of_level (project, level);
    g_autofree char *path = dup_path (project, puzzle, folder);
    g_autoptr (GBytes) bytes = file_read (path, NULL);
    g_autofree char *text = bytes ? text_from_bytes (bytes, NULL) : NULL;
    g_autoptr (Route) route = g_byte_array_new ();

    if (text && route_append_text (route, text, game_of (project->schema)->solver->keys, NULL))
        proofs_offer (proofs, project, puzzle, route);
}
