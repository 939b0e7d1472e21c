#include "formats/text-notices.h"

#include "games/engines/a5200/easel.h"
#include "games/engines/viewer.h"
#include "games/engines/zx81/captions.h"
#include "games/game.h"
#include "games/words/wording.h"

#include <glib/gi18n-lib.h>

typedef struct {
    char *title;
    char *small_title; /* beside the game, or NULL if that is in the heading's letters */
    char *author;
} ShownWords;

static ShownWords
show_on_zx81 (const Project *project)
{
    return (ShownWords){ zx81_dup_shown_heading (project->title),
                         zx81_dup_shown_line (project->title),
                         zx81_dup_shown_line (project->author) };
}

static ShownWords
show_on_a5200 (const Project *project)
{
    return (ShownWords){ gallery_dup_shown_title (project), NULL,
                         gallery_dup_shown_author (project) };
}

static ShownWords (*const show_on[N_TARGETS]) (const Project *) = {
    [TARGET_ZX81] = show_on_zx81,
    [TARGET_A5200] = show_on_a5200,
};

static void (*const find_cuts_on[N_TARGETS]) (const Project *, GHashTable *) = {
    [TARGET_ZX81] = captions_find_cuts,
    [TARGET_A5200] = gallery_find_cuts,
};

static void
add_cut_phrases (const Project *project, TargetId target, GPtrArray *notices)
{
    g_autoptr (GHashTable) cuts = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);

    find_cuts_on[target_get (target)->base](project, cuts);
    for (const char *const *phrase = game_of (project->schema)->phrases; *phrase; phrase++) {
        const char *shown = g_hash_table_lookup (cuts, *phrase);

        if (shown)
            g_ptr_array_add (notices, g_strdup_printf (_ ("The %s shortens “%s” to “%s”"),
                                                       target_get (target)->name,
                                                       wording_say (project, *phrase), shown));
    }
}

/* In capitals, and without spaces. */
static char *
dup_essence (const char *text)
{
    g_autofree char *valid = g_utf8_make_valid (text, -1);
    g_autofree char *capitals = g_ascii_strup (valid, -1);
    GString *essence = g_string_new (NULL);

    for (const char *c = capitals; *c; c = g_utf8_next_char (c))
        if (!g_unichar_isspace (g_utf8_get_char (c)))
            g_string_append_unichar (essence, g_utf8_get_char (c));
    return g_string_free (essence, FALSE);
}

static gboolean
begins_with (const char *text, const char *start)
{
    g_autofree char *whole = dup_essence (text);
    g_autofree char *part = dup_essence (start);

    return g_str_has_prefix (whole, part);
}

static gboolean
reads_the_same (const char *a, const char *b)
{
    return begins_with (a, b) && begins_with (b, a);
}

/* A viewer shows no words, but it may lack glyphs for the tiles. */
static void
add_viewer_notice (const Project *project, const Viewer *viewer, GPtrArray *notices)
{
    g_autoptr (Playlist) all = playlist_new_range (0, project_n_levels (project));
    g_autoptr (GError) error = NULL;

    if (viewer->check && !viewer->check (project, all, &error))
        g_ptr_array_add (notices, g_strdup (error->message));
}

GPtrArray *
text_notices_list (const Project *project, TargetId target)
{
    const char *name = target_get (target)->name;
    const Viewer *viewer = game_engine (project, target)->viewer;
    GPtrArray *notices = g_ptr_array_new_with_free_func (g_free);
    ShownWords shown;

    if (viewer) {
        add_viewer_notice (project, viewer, notices);
        return notices;
    }
    shown = show_on[target_get (target)->base](project);
    if (!reads_the_same (project->title, shown.title))
        g_ptr_array_add (notices,
                         g_strdup_printf (_ ("The %s shows the title as “%s”"), name, shown.title));
    if (shown.small_title && !begins_with (shown.title, shown.small_title))
        g_ptr_array_add (notices,
                         g_strdup_printf (_ ("Outside its heading, the %s shows the title as “%s”"),
                                          name, shown.small_title));
    if (!reads_the_same (project->author, shown.author))
        g_ptr_array_add (
            notices, g_strdup_printf (_ ("The %s shows the author as “%s”"), name, shown.author));
    add_cut_phrases (project, target, notices);
    g_free (shown.title);
    g_free (shown.small_title);
    g_free (shown.author);
    return notices;
}
