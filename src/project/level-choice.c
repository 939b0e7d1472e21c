#include "project/level-choice.h"

static gboolean
is_rising (const Playlist *levels)
{
    for (guint i = 1; i < levels->len; i++)
        if (playlist_get (levels, i) <= playlist_get (levels, i - 1))
            return FALSE;
    return TRUE;
}

char *
level_choice_dup (const Project *project, const Playlist *levels)
{
    const char *separator = is_rising (levels) ? " " : ",";
    GString *choice;

    if (is_rising (levels) && levels->len == project_n_levels (project) &&
        playlist_get (levels, levels->len - 1) == levels->len - 1)
        return g_strdup ("");
    choice = g_string_new (NULL);
    for (guint i = 0; i < levels->len; i++) {
        guint index = playlist_get (levels, i);
        Id id = index < project_n_levels (project) ? project_level (project, index)->id : NO_ID;

        g_string_append_printf (choice, "%s%s", i ? separator : "", id_to_text (id).text);
    }
    return g_string_free (choice, FALSE);
}

static int
compare_indices (gconstpointer a, gconstpointer b)
{
    return (int) *(const guint *) a - (int) *(const guint *) b;
}

Playlist *
level_choice_find (const Project *project, const char *choice)
{
    g_auto (GStrv) ids = g_strsplit_set (choice, " ,", PROJECT_MAX_LEVELS);
    Playlist *levels = playlist_new_range (0, *choice ? 0 : project_n_levels (project));

    for (char **id = ids; *id; id++) {
        int index = project_find_level (project, id_parse (*id));

        if (index != NO_LEVEL)
            g_array_append_val (levels, index);
    }
    if (!strchr (choice, ','))
        g_array_sort (levels, compare_indices);
    return levels;
}

static void
pin (const Project *project, char **choice)
{
    g_autoptr (Playlist) levels = playlist_parse (*choice, PROJECT_MAX_LEVELS, NULL);

    if (levels) {
        g_free (*choice);
        *choice = level_choice_dup (project, levels);
    }
}

void
level_choice_pin (Project *project)
{
    pin (project, &project->exporting.last.levels);
    for (guint i = 0; i < project->exporting.named->len; i++)
        pin (project, &g_array_index (project->exporting.named, ExportRecipe, i).levels);
}
