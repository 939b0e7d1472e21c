#include "formats/source-code.h"

#include "base/error.h"
#include "codecs/decoder-source.h"
#include "link/tables.h"

#include <glib/gi18n-lib.h>

#define BYTES_PER_LINE 16
#define MOST_NAME_LENGTH 60
#define ADDRESS_SPACE 0x10000

typedef struct {
    Cpu cpu; /* N_CPUS for C */
    const char *comment_start;
    const char *comment_end;
    const char *constant_start; /* then the name, */
    const char *equals;         /* and then the value */
    const char *bytes_start;
    const char *pointer_start;
    const char *hex;
    const char *line_end; /* of bytes or a pointer */
} Language;

static const Language z80 = {
    CPU_Z80, "; ", "", "", " equ ", "        db ", "        dw ", "$", ""
};
static const Language m6502 = { CPU_6502,         "; ", "", "", " = ", "        .byte ",
                                "        .addr ", "$",  "" };
static const Language c = { N_CPUS, "/* ", " */", "#define ", " ", "    ", "    ", "0x", "," };

typedef struct {
    const Language *language;
    GString *text;
} Source;

static gboolean
is_c (const Source *source)
{
    return source->language == &c;
}

static void
add_comment (Source *source, const char *text)
{
    g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

    for (char **line = lines; *line; line++)
        g_string_append_printf (source->text, "%s%s%s\n", source->language->comment_start, *line,
                                source->language->comment_end);
}

/* A designer's words, left with nothing that could end a comment or join the next line to it. */
static void
add_name (Source *source, const char *name)
{
    g_autofree char *ascii = g_str_to_ascii (name, "C");
    g_autoptr (GString) safe = g_string_new (NULL);

    for (const char *at = ascii; *at && safe->len < MOST_NAME_LENGTH; at++) {
        g_string_append_c (safe, g_ascii_isprint (*at) && *at != '\\' ? *at : ' ');
        if (at[1] && strchr ("/*?", at[0]) && strchr ("/*?", at[1]))
            g_string_append_c (safe, ' ');
    }
    if (*g_strstrip (safe->str))
        add_comment (source, safe->str);
}

static void
add_constant (Source *source, const char *label, const char *suffix, guint value)
{
    g_string_append_printf (source->text, "%s%s%s%s%u\n", source->language->constant_start, label,
                            suffix, source->language->equals, value);
}

static void
add_bytes (Source *source, const guint8 *bytes, guint size)
{
    const Language *language = source->language;

    for (guint i = 0; i < size; i++) {
        g_string_append_printf (source->text, "%s%s%02X",
                                i % BYTES_PER_LINE ? "," : language->bytes_start, language->hex,
                                bytes[i]);
        if ((i + 1) % BYTES_PER_LINE == 0 || i + 1 == size)
            g_string_append_printf (source->text, "%s\n", language->line_end);
    }
}

static void
begin_array (Source *source, const char *c_type, const char *label, const char *suffix)
{
    if (is_c (source))
        g_string_append_printf (source->text, "%s %s%s[] = {\n", c_type, label, suffix);
    else
        g_string_append_printf (source->text, "%s%s:\n", label, suffix);
}

static void
end_array (Source *source)
{
    if (is_c (source))
        g_string_append (source->text, "};\n");
}

/* Of the table, or of @part. */
static char *
dup_label (const Table *table, const TablePart *part)
{
    return g_strcanon (g_strconcat (SOURCE_PREFIX, table->kind->key, part ? "_" : NULL,
                                    part ? part->key : NULL, NULL),
                       G_CSET_a_2_z G_CSET_DIGITS, '_');
}

static void
add_data (Source *source, const Table *table, const char *label)
{
    static const guint8 lookahead[CODEC_LOOKAHEAD];

    begin_array (source, "const unsigned char", label, "");
    add_bytes (source, table->bytes->data,
               table->parts->len ? table_part (table, 0)->offset : table->bytes->len);
    for (guint i = 0; i < table->parts->len; i++) {
        const TablePart *part = table_part (table, i);
        g_autofree char *part_label = dup_label (table, part);

        add_name (source, part->name);
        if (is_c (source))
            g_string_append_printf (source->text, "#define %s (%s + %u)\n", part_label, label,
                                    part->offset);
        else
            g_string_append_printf (source->text, "%s:\n", part_label);
        add_constant (source, part_label, "_size", table_part_size (table, i));
        add_bytes (source, table->bytes->data + part->offset, table_part_size (table, i));
    }
    if (is_c (source) && table->kind == &level_table && table->codec->pack_set) {
        add_comment (source, "The decoder may look this far past the end.");
        add_bytes (source, lookahead, sizeof lookahead);
    }
    end_array (source);
}

static void
add_pointers (Source *source, const Table *table, const char *label)
{
    if (table->parts->len == 0)
        return;
    add_constant (source, label, "_count", table->parts->len);
    begin_array (source, "const unsigned char *const", label, "_pointers");
    for (guint i = 0; i < table->parts->len; i++) {
        g_autofree char *part_label = dup_label (table, table_part (table, i));

        g_string_append_printf (source->text, "%s%s%s\n", source->language->pointer_start,
                                part_label, source->language->line_end);
    }
    end_array (source);
}

static void
add_decoder (Source *source, const Table *levels)
{
    const Schema *schema = levels->project->schema;
    Cpu cpu = source->language->cpu;
    g_autofree char *code =
        is_c (source) ? codec_dup_c (levels->codec) : codec_dup_assembly (levels->codec, cpu);
    g_autofree char *heading =
        is_c (source)
            ? g_strdup_printf ("The decoder for the codec %s.", levels->codec->key)
            : g_strdup_printf ("The decoder for the codec %s: %zu bytes.", levels->codec->key,
                               codec_decoder_size (levels->codec, cpu));

    g_string_append_c (source->text, '\n');
    add_comment (source, heading);
    add_comment (source, "Call " SOURCE_PREFIX "unpack with an entry of " SOURCE_PREFIX
                         "levels_pointers, a grid, and " SOURCE_PREFIX "cells.");
    add_constant (source, SOURCE_PREFIX, "columns", schema->width);
    add_constant (source, SOURCE_PREFIX, "cells",
                  schema->width * (levels->codec->count_rows ? 1 : schema->height));
    g_string_append_printf (source->text, "\n%s\n", code);
}

/* In assembly the levels come last, so that a program can leave room after them. */
static void
add_table (Source *source, const Table *table)
{
    g_autofree char *label = dup_label (table, NULL);

    g_string_append_c (source->text, '\n');
    add_comment (source, table->kind->layout);
    add_constant (source, label, "_size", table->bytes->len);
    if (is_c (source))
        add_data (source, table, label);
    add_pointers (source, table, label);
    if (table->kind == &level_table)
        add_decoder (source, table);
    if (!is_c (source))
        add_data (source, table, label);
}

static gboolean
check_addressable (const GPtrArray *tables, Cpu cpu, GError **error)
{
    gsize size = 0;

    for (guint i = 0; i < tables->len; i++) {
        const Table *table = tables->pdata[i];

        size += table->bytes->len + table->parts->len * sizeof (guint16);
        if (table->kind == &level_table)
            size += codec_decoder_size (table->codec, cpu);
    }
    return size < ADDRESS_SPACE ||
           fail (error, TILESPOOL_ERROR_TOO_BIG,
                 _ ("This would assemble to %zu bytes, which is more than the processor can "
                    "address. Choose fewer levels or tables, or a smaller codec"),
                 size);
}

static GBytes *
write_source (const Language *language, const Project *project, const ExportOptions *options,
              GError **error)
{
    g_autoptr (Playlist) levels = playlist_or_all (options->levels, project_n_levels (project));
    g_autoptr (GPtrArray) tables =
        tables_make (project, options->table ? options->table : ALL_TABLES, language->cpu, levels,
                     game_codec_or_default (game_of (project->schema), options->codec), error);
    Source source = { language };

    if (!tables || (!is_c (&source) && !check_addressable (tables, language->cpu, error)))
        return NULL;
    source.text = g_string_new (NULL);
    add_name (&source, project->title);
    add_comment (&source, "Written by Tilespool. The next export will replace any changes.");
    for (guint i = 0; i < tables->len; i++)
        add_table (&source, tables->pdata[i]);
    return g_string_free_to_bytes (source.text);
}

static GBytes *
write_z80 (const Project *project, const ExportOptions *options, GError **error)
{
    return write_source (&z80, project, options, error);
}

static GBytes *
write_6502 (const Project *project, const ExportOptions *options, GError **error)
{
    return write_source (&m6502, project, options, error);
}

static GBytes *
write_c (const Project *project, const ExportOptions *options, GError **error)
{
    return write_source (&c, project, options, error);
}

const Format asm_z80_format = {
    .key = "asm-z80",
    .name = N_ ("Z80 source, for pasmo"),
    .extensions = (const char *const[]){ "asm", "z80", NULL },
    .needs_codec = TRUE,
    .usual_table = ALL_TABLES,
    .drops = DROPS_ADVENTURE,
    .write = write_z80,
};

const Format asm_6502_format = {
    .key = "asm-6502",
    .name = N_ ("6502 source, for ca65"),
    .extensions = (const char *const[]){ "s", "a65", NULL },
    .needs_codec = TRUE,
    .usual_table = ALL_TABLES,
    .drops = DROPS_ADVENTURE,
    .write = write_6502,
};

const Format c_format = {
    .key = "c",
    .name = N_ ("C source"),
    .extensions = (const char *const[]){ "c", "h", NULL },
    .needs_codec = TRUE,
    .usual_table = ALL_TABLES,
    .drops = DROPS_ADVENTURE,
    .write = write_c,
};
