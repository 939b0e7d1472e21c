#include "formats/web/page.h"

#include "base/resource.h"
#include "formats/web/page-data.h"
#include "formats/web/page-words.h"

#include <glib/gi18n-lib.h>

/* Each uses only those before it. */
static const char *const scripts[] = {
    "bytes", "machine", "speaker", "television", "controls", "recorder", "saves", "player", "page",
};

static char *
dup_resource (const char *name, const char *extension)
{
    g_autofree char *path = g_strdup_printf ("web/%s.%s", name, extension);
    g_autoptr (GBytes) bytes = resource_bytes (path);

    return g_strdup (g_bytes_get_data (bytes, NULL));
}

static char *
dup_script (void)
{
    GString *script = g_string_new (NULL);

    for (gsize i = 0; i < G_N_ELEMENTS (scripts); i++) {
        g_autofree char *part = dup_resource (scripts[i], "js");

        g_string_append_printf (script, "\n%s", part);
    }
    return g_string_free (script, FALSE);
}

static gboolean
fill_blank (const GMatchInfo *blank, GString *page, gpointer markup)
{
    g_autofree char *name = g_match_info_fetch (blank, 1);

    g_string_append (page, g_hash_table_lookup (markup, name));
    return FALSE;
}

/* The blanks are filled in one pass, so a title that looks like one stays as it is. */
static GBytes *
write_page (TargetId target, const Project *project, const ExportOptions *options, GError **error)
{
    g_autoptr (GBytes) image = link_export (project, target, options, error);
    char *data = image ? page_data_dup (project, target, options->levels, image, error) : NULL;

    if (!data)
        return NULL;

    g_autoptr (GHashTable) markup = page_words_new (project, target);
    g_autoptr (GRegex) blanks = g_regex_new ("{{([a-z-]+)}}", 0, 0, NULL);
    g_autofree char *template = dup_resource ("page", "html");
    char *page;

    g_hash_table_insert (markup, "data", data);
    g_hash_table_insert (markup, "style", dup_resource ("page", "css"));
    g_hash_table_insert (markup, "script", dup_script ());
    page = g_regex_replace_eval (blanks, template, -1, 0, 0, fill_blank, markup, NULL);
    return g_bytes_new_take (page, strlen (page));
}

static GBytes *
write_a5200_page (const Project *project, const ExportOptions *options, GError **error)
{
    return write_page (TARGET_A5200, project, options, error);
}

static GBytes *
write_zx81_page (const Project *project, const ExportOptions *options, GError **error)
{
    return write_page (TARGET_ZX81, project, options, error);
}

static const char *const extensions[] = { "html", "htm", NULL };

const Format html_a5200_format = {
    .key = "html",
    .name = N_ ("Web page with an Atari 5200"),
    .extensions = extensions,
    .playable = TRUE,
    .target = TARGET_A5200,
    .is_page = TRUE,
    .write = write_a5200_page,
};

const Format html_zx81_format = {
    .key = "html-zx81",
    .name = N_ ("Web page with a ZX81"),
    .extensions = extensions,
    .playable = TRUE,
    .target = TARGET_ZX81,
    .is_page = TRUE,
    .write = write_zx81_page,
};
