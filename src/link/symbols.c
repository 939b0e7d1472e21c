#include "link/symbols.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"

#include <glib/gi18n-lib.h>

#define MOST_OFFSET 255 /* from the label that names an address */

#define NAME "(?<name>[\\w.@?]{1,255})"
#define HEX "(?<hex>[0-9a-f]{1,8})"

/* clang-format off */
static const char pattern[] =
    "^al (?:C:)?" HEX " \\." NAME                             /* ld65 -Ln, 64tass --vice-labels */
    "|^sym\\s+id=\\d+,name=\"" NAME "\",.*\\bval=0x" HEX      /* ld65 --dbgfile */
    "|" NAME " +(?<hex>00[0-9a-f]{4}) [ R][LE][AZ]\\b"        /* ld65 -m, two to a line */
    "|^[0-9a-f]{2}\\h+(?<hex>[0-9a-f]{4})\\h+" NAME "\\h*$"   /* MADS -t */
    "|^" NAME "\\h+(?<hex>[0-9a-f]{4})\\h*(?:\\(..\\).*)?$"   /* DASM -s */
    "|^" NAME ":?\\h*(?:\\bequ\\b|=)\\h*"                     /* the rest write source code */
        "(?:(?:\\$|0x|#)" HEX "|" HEX "h|(?<decimal>\\d{1,5}))\\b";
/* clang-format on */

static void
symbol_clear (gpointer symbol)
{
    g_free (((Symbol *) symbol)->name);
}

static int
compare_addresses (gconstpointer a, gconstpointer b)
{
    return (int) ((const Symbol *) a)->address - (int) ((const Symbol *) b)->address;
}

static void
add_match (Symbols *symbols, const GMatchInfo *match)
{
    g_autofree char *hex = g_match_info_fetch_named (match, "hex");
    g_autofree char *decimal = g_match_info_fetch_named (match, "decimal");
    guint64 address =
        hex && *hex ? g_ascii_strtoull (hex, NULL, 16) : g_ascii_strtoull (decimal, NULL, 10);

    if (address <= G_MAXUINT16)
        g_array_append_vals (symbols,
                             &(Symbol){ g_match_info_fetch_named (match, "name"), address }, 1);
}

Symbols *
symbols_parse (GBytes *file, GError **error)
{
    g_autoptr (Lines) lines = lines_from_bytes (file, error);
    g_autoptr (GRegex) regex =
        g_regex_new (pattern, G_REGEX_CASELESS | G_REGEX_DUPNAMES | G_REGEX_RAW, 0, NULL);
    g_autoptr (Symbols) symbols = g_array_new (FALSE, FALSE, sizeof (Symbol));

    if (!lines)
        return NULL;
    g_array_set_clear_func (symbols, symbol_clear);
    for (guint i = 0; i < lines->count; i++) {
        g_autoptr (GMatchInfo) match = NULL;

        for (g_regex_match (regex, g_strstrip (lines->at[i]), 0, &match);
             g_match_info_matches (match); g_match_info_next (match, NULL))
            add_match (symbols, match);
    }
    if (symbols->len == 0) {
        fail (error, TILESPOOL_ERROR_INPUT,
              _ ("There are no labels in it, so it is not a symbol file that Tilespool knows"));
        return NULL;
    }
    g_array_sort (symbols, compare_addresses);
    return g_steal_pointer (&symbols);
}

Symbols *
symbols_load (const char *path, GError **error)
{
    g_autoptr (GBytes) file = NULL;
    Symbols *symbols = NULL;

    /* The path comes from a project file, so it is untrusted: reading a pipe could hang. */
    if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
        fail (error, TILESPOOL_ERROR_INPUT, _ ("The symbol file is not there"));
    else if (!(file = file_read (path, error)))
        return NULL;
    else
        symbols = symbols_parse (file, error);
    if (!symbols)
        file_blame (path, error);
    return symbols;
}

const Symbol *
symbols_find (const Symbols *symbols, const char *name)
{
    const Symbol *similar = NULL;

    for (guint i = 0; i < symbols->len; i++) {
        const Symbol *symbol = symbol_at (symbols, i);

        if (g_str_equal (symbol->name, name))
            return symbol;
        if (g_ascii_strcasecmp (symbol->name, name) == 0 ||
            (symbol->name[0] == '_' && g_str_equal (symbol->name + 1, name)))
            similar = symbol;
    }
    return similar;
}

/* Of several labels at one address, the shortest is seldom one that a tool made up. */
char *
symbols_dup_name (const Symbols *symbols, guint address)
{
    const Symbol *best = NULL;

    for (guint i = 0; symbols && i < symbols->len && symbol_at (symbols, i)->address <= address;
         i++) {
        const Symbol *symbol = symbol_at (symbols, i);

        if (!best || symbol->address > best->address || strlen (symbol->name) < strlen (best->name))
            best = symbol;
    }
    if (!best || address - best->address > MOST_OFFSET)
        return NULL;
    return best->address == address
               ? g_strdup (best->name)
               : g_strdup_printf ("%s+%u", best->name, address - best->address);
}
