#include "games/words/book.h"

#include "base/bytes.h"
#include "base/error.h"
#include "games/game.h"
#include "games/words/paging.h"
#include "games/words/text-packing.h"

#include <glib/gi18n-lib.h>

/* A preview shows no stories, so that it starts at once. */
static GArray *
list_screens (const Project *project, const EngineOptions *options, ArtSet art)
{
    return options->skip_title ? g_array_new (FALSE, FALSE, sizeof (StoryScreen))
                               : stories_list (project, options->levels, art);
}

static gboolean
has_stories (const Project *project, const EngineOptions *options)
{
    g_autoptr (GArray) screens = list_screens (project, options, ART_ZX81);

    return screens->len > 0;
}

static guint
count_world_pages (const PackedWorld *world)
{
    return world ? world->pages->len : 0;
}

static gboolean
has_text (const Project *project, const EngineOptions *options)
{
    return count_world_pages (options->world) > 0 || has_stories (project, options);
}

const PartKind text_part = { "text", has_text }, story_part = { "story", has_stories };

static void
append_page (const char *page, ArtSet art, guint8 (*code_of) (gunichar), GByteArray *codes)
{
    g_auto (GStrv) lines = g_strsplit (page, "\n", 0);

    for (char **line = lines; *line; line++) {
        g_autofree char *spelled = paging_spell (*line, art);

        if (line > lines)
            append_byte (codes, TEXT_NEWLINE);
        for (const char *c = spelled; *c; c = g_utf8_next_char (c))
            append_byte (codes, *c == ' ' ? TEXT_SPACE : code_of (g_utf8_get_char (c)));
    }
    append_byte (codes, TEXT_END);
}

Book *
book_new (const Project *project, const EngineOptions *options, ArtSet art,
          guint8 (*code_of) (gunichar character))
{
    const guint n_world_pages = count_world_pages (options->world);
    g_autoptr (GArray) screens = list_screens (project, options, art);
    Book *book;

    if (n_world_pages + screens->len == 0)
        return NULL;
    book = g_new0 (Book, 1);
    book->codes = g_byte_array_new ();
    book->first_story = n_world_pages + 1;
    for (guint i = 0; i < MIN (n_world_pages, TEXT_MOST_PAGES); i++)
        append_page (options->world->pages->pdata[i], art, code_of, book->codes);
    for (guint i = 0; i < screens->len; i++)
        append_page (g_array_index (screens, StoryScreen, i).text, art, code_of, book->codes);
    book->pairs = text_pack (book->codes);
    if (options->text_size)
        *options->text_size = book->codes->len + book->pairs->len;
    book->screens = g_steal_pointer (&screens);
    return book;
}

void
book_free (Book *book)
{
    g_byte_array_unref (book->codes);
    g_byte_array_unref (book->pairs);
    g_array_unref (book->screens);
    g_free (book);
}

guint16
book_append_stories (const Book *book, const Project *project, guint16 origin,
                     void (*append_picture) (const Project *project, int sheet,
                                             GByteArray *program),
                     GByteArray *program)
{
    g_autoptr (GHashTable) pictures = g_hash_table_new (NULL, NULL);
    g_autoptr (GByteArray) list = g_byte_array_new ();

    for (guint i = 0; i < book->screens->len; i++) {
        const StoryScreen *screen = &g_array_index (book->screens, StoryScreen, i);
        gpointer sheet = GINT_TO_POINTER (screen->sheet);

        if (!g_hash_table_contains (pictures, sheet)) {
            g_hash_table_insert (pictures, sheet, GUINT_TO_POINTER (origin + program->len));
            append_picture (project, screen->sheet, program);
        }
        append_byte (list, book->first_story + i);
        append_word (list, screen->cue);
        append_word (list, GPOINTER_TO_UINT (g_hash_table_lookup (pictures, sheet)));
    }
    append_byte (list, 0);
    g_byte_array_append (program, list->data, list->len);
    return origin + program->len - list->len;
}

gboolean
book_check_length (const Project *project, const Playlist *levels, GError **error)
{
    const World *kind = game_of (project->schema)->world;
    PackedWorld *world = kind ? kind->pack (project, levels, FALSE, ART_ZX81) : NULL;
    g_autoptr (GArray) screens = stories_list (project, levels, ART_ZX81);
    const guint n_pages = count_world_pages (world) + screens->len;

    if (world)
        kind->free (world);
    return n_pages <= TEXT_MOST_PAGES ||
           fail (error, TILESPOOL_ERROR_TOO_BIG,
                 _ ("The text fills %u pages, and a game can hold %d. Shorten some of it"), n_pages,
                 TEXT_MOST_PAGES);
}
