#include "games/table.h"

static void
clear_part (gpointer data)
{
    TablePart *part = data;

    g_free (part->key);
    g_free (part->name);
}

Table *
table_new (const TableKind *kind, const Project *project, const Playlist *levels,
           const Codec *codec)
{
    Table *table = g_new (Table, 1);

    *table = (Table){ kind,
                      project,
                      levels,
                      codec,
                      g_byte_array_new (),
                      g_array_new (FALSE, FALSE, sizeof (TablePart)) };
    g_array_set_clear_func (table->parts, clear_part);
    kind->fill (table);
    return table;
}

void
table_free (Table *table)
{
    g_byte_array_unref (table->bytes);
    g_array_unref (table->parts);
    g_free (table);
}

const TablePart *
table_part (const Table *table, guint index)
{
    return &g_array_index (table->parts, TablePart, index);
}

guint
table_part_size (const Table *table, guint index)
{
    guint end =
        index + 1 < table->parts->len ? table_part (table, index + 1)->offset : table->bytes->len;

    return end - table_part (table, index)->offset;
}

void
table_begin_part (Table *table, const char *key, const char *name)
{
    TablePart part = { g_strdup (key), g_strdup (name), table->bytes->len };

    g_array_append_val (table->parts, part);
}

const Level *
table_begin_level (Table *table, guint position)
{
    const Level *level = project_level (table->project, playlist_get (table->levels, position));
    g_autofree char *key = g_strdup_printf ("%u", position + 1);

    table_begin_part (table, key, level->name);
    return level;
}

void
table_begin_definition (Table *table, guint layer, guint tile)
{
    g_autofree char *key = g_strdup_printf ("%u", table->parts->len);

    table_begin_part (table, key, definitions_get (table->project->definitions, layer, tile)->name);
}
