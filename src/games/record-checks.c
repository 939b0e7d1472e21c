#include "games/record-checks.h"

#include "games/engines/target.h"
#include "games/words/book.h"
#include "games/words/paging.h"
#include "project/shape.h"

#include <glib/gi18n-lib.h>

void
problems_add_for_record (GPtrArray *problems, const Record *record, Severity severity,
                         const char *code, const char *format, ...)
{
    g_autofree char *message = NULL;
    va_list arguments;

    va_start (arguments, format);
    message = g_strdup_vprintf (format, arguments);
    va_end (arguments);
    /* Translators: the name of a sign, an item or the like, and what is wrong with it. */
    problems_add (problems, severity, code, record->kind->plural ? NO_CELL : record->cell,
                  _ ("“%s”: %s"), record_title (record), message)
        ->record = record->id;
}

void
check_record_text (const Record *record, const char *text, GPtrArray *problems)
{
    for (ArtSet art = 0; art < N_STOCK_ART_SETS; art++) {
        const gunichar missing = paging_find_unshowable (text, art);
        char letter[8] = { 0 };

        if (!missing)
            continue;
        g_unichar_to_utf8 (missing, letter);
        problems_add_for_record (problems, record, SEVERITY_WARNING, "unshowable-text",
                                 _ ("The %s has no “%s”, and shows a question mark"),
                                 target_get (target_for_art (art))->name, letter);
        return;
    }
}

/* A map's texts are for the designer's own engine. */
static gboolean
shows_text (const Project *project)
{
    return !schema_is_free (project->schema);
}

static void
check_records (const Project *project, const GPtrArray *records, GHashTable *ids,
               GPtrArray *problems)
{
    for (guint i = 0; i < records->len; i++) {
        const Record *record = records->pdata[i];
        const PropertyKind *broken = record_find_broken_reference (record, ids);

        if (broken)
            problems_add_for_record (problems, record, SEVERITY_ERROR, "broken-reference",
                                     _ ("“%s” refers to something that has been deleted"),
                                     _ (broken->name));
        for (guint p = 0; shows_text (project) && p < record->kind->n_properties; p++)
            if (record->values[p].text && record_needs_property (record, p))
                check_record_text (record, record->values[p].text, problems);
    }
}

static gboolean
has_records (const Project *project)
{
    for (guint i = 0; i < project_n_levels (project); i++)
        if (project_level (project, i)->objects->len > 0)
            return TRUE;
    return project->collections->len > 0;
}

static void
check_amount_of_text (const Project *project, GPtrArray *problems)
{
    g_autoptr (Playlist) levels = playlist_or_all (NULL, project_n_levels (project));
    g_autoptr (GError) error = NULL;

    if (shows_text (project) && has_records (project) &&
        !book_check_length (project, levels, &error))
        problems_add (problems, SEVERITY_ERROR, "too-much-text", NO_CELL, "%s", error->message);
}

void
check_records_of_level (const Project *project, guint level, GHashTable *ids, GPtrArray *problems)
{
    check_records (project, project_level (project, level)->objects, ids, problems);
    if (level > 0)
        return;
    check_records (project, project->collections, ids, problems);
    check_amount_of_text (project, problems);
}
