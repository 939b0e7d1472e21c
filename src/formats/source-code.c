#include "formats/source-code.h"

#include "base/error.h"
#include "codecs/decoder-source.h"
#include "link/tables.h"
#include "project/shape.h"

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
    DecoderFiles decoder;
} Language;

#define ASSEMBLY(cpu, equals, bytes, pointer)                                                      \
    cpu, "; ", "", "", equals, "        " bytes " ", "        " pointer " ", "$", ""
#define C_LANGUAGE N_CPUS, "/* ", " */", "#define ", " ", "    ", "    ", "0x", ","

static const Language pasmo = { ASSEMBLY (CPU_Z80, " equ ", "db", "dw"),
                                { "-z80.inc", "-z80.asm" } };
static const Language z80asm = { ASSEMBLY (CPU_Z80, ": equ ", "db", "dw"),
                                 { ".z80asm", ".z80asm" } };
static const Language ca65 = { ASSEMBLY (CPU_6502, " = ", ".byte", ".addr"),
                               { "-6502.inc", "-6502.s" } };
static const Language dasm = { ASSEMBLY (CPU_6502, " = ", ".byte", ".word"), { ".dasm", ".dasm" } };
static const Language tass = { ASSEMBLY (CPU_6502, " = ", ".byte", ".word"),
                               { ".64tass", ".64tass" } };
static const Language c = { C_LANGUAGE };
static const Language c_header = { C_LANGUAGE };

typedef struct {
    const Language *language;
    const char *prefix;
    GString *text;
} Source;

static gboolean
is_c (const Source *source)
{
    return source->language->cpu == N_CPUS;
}

static gboolean
is_header (const Source *source)
{
    return source->language == &c_header;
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

    for (guint i = 0; i < size && !is_header (source); i++) {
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
    if (is_header (source))
        g_string_append_printf (source->text, "extern %s %s%s[];\n", c_type, label, suffix);
    else if (is_c (source))
        g_string_append_printf (source->text, "%s %s%s[] = {\n", c_type, label, suffix);
    else
        g_string_append_printf (source->text, "%s%s:\n", label, suffix);
}

static void
end_array (Source *source)
{
    if (source->language == &c)
        g_string_append (source->text, "};\n");
}

/* Of the table, or of @part. */
static char *
dup_label (const Source *source, const Table *table, const TablePart *part)
{
    g_autofree char *name = g_strjoin ("_", table->kind->key, part ? part->key : NULL, NULL);

    return g_strconcat (source->prefix, g_strcanon (name, G_CSET_a_2_z G_CSET_DIGITS, '_'), NULL);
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
        g_autofree char *part_label = dup_label (source, table, part);

        add_name (source, part->name);
        if (is_c (source))
            g_string_append_printf (source->text, "#define %s (%s + %u)\n", part_label, label,
                                    part->offset);
        else
            g_string_append_printf (source->text, "%s:\n", part_label);
        add_constant (source, part_label, "_size", table_part_size (table, i));
        add_bytes (source, table->bytes->data + part->offset, table_part_size (table, i));
    }
    if (source->language == &c && table->kind == &level_table && table->codec->pack_set) {
        add_comment (source, "The decoder may look this far past the end.");
        add_bytes (source, lookahead, sizeof lookahead);
    } else if (source->language == &c && table->bytes->len == 0) {
        add_comment (source, "The table is empty, but an array cannot be.");
        add_bytes (source, &(guint8){ 0 }, 1);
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
    for (guint i = 0; i < table->parts->len && !is_header (source); i++) {
        g_autofree char *part_label = dup_label (source, table, table_part (table, i));

        g_string_append_printf (source->text, "%s%s%s\n", source->language->pointer_start,
                                part_label, source->language->line_end);
    }
    end_array (source);
}

static char *
dup_decoder (const Source *source, const Codec *codec)
{
    if (is_header (source))
        return codec_dup_c_declaration (codec, source->prefix);
    return is_c (source) ? codec_dup_c (codec, source->prefix)
                         : codec_dup_assembly (codec, &source->language->decoder, source->prefix);
}

static void
add_shape (Source *source, const Shape *shape)
{
    static const guint modes[N_SCREEN_MODES] = {
        [SCREEN_ANTIC_2] = 2, [SCREEN_ANTIC_4] = 4, [SCREEN_ANTIC_5] = 5
    };

    add_constant (source, source->prefix, "rows", shape->height);
    add_constant (source, source->prefix, "tiles", shape->n_tiles);
    add_constant (source, source->prefix, "tile_width", shape->tile_width);
    add_constant (source, source->prefix, "tile_height", shape->tile_height);
    add_constant (source, source->prefix, "antic_mode", modes[shape->mode]);
}

static void
add_decoder (Source *source, const Table *levels)
{
    const Schema *schema = levels->project->schema;
    Cpu cpu = source->language->cpu;
    g_autofree char *code = dup_decoder (source, levels->codec);
    g_autofree char *usage =
        g_strdup_printf ("Call %sunpack with an entry of %slevels_pointers, a grid, and %scells.",
                         source->prefix, source->prefix, source->prefix);
    g_autofree char *heading =
        is_c (source)
            ? g_strdup_printf ("The decoder for the codec %s.", levels->codec->key)
            : g_strdup_printf ("The decoder for the codec %s: %zu bytes.", levels->codec->key,
                               codec_decoder_size (levels->codec, cpu));

    g_string_append_c (source->text, '\n');
    add_comment (source, heading);
    add_comment (source, usage);
    add_constant (source, source->prefix, "columns", schema->width);
    if (schema_is_free (schema))
        add_shape (source, schema->shape);
    add_constant (source, source->prefix, "cells",
                  schema->width * (levels->codec->count_rows ? 1 : schema->height));
    g_string_append_printf (source->text, "\n%s\n", code);
}

/* In assembly the levels come last, so that a program can leave room after them. */
static void
add_table (Source *source, const Table *table)
{
    g_autofree char *label = dup_label (source, table, NULL);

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

static gboolean
check_prefix (const char *prefix, GError **error)
{
    return g_regex_match_simple ("^[A-Za-z][A-Za-z0-9_]{0,15}\\z", prefix, 0, 0) ||
           fail (error, TILESPOOL_ERROR_USAGE,
                 _ ("A prefix is a letter and then up to 15 letters, digits or underscores, not "
                    "“%s”"),
                 prefix);
}

static GBytes *
write_source (const Language *language, const Project *project, const ExportOptions *options,
              GError **error)
{
    g_autoptr (Playlist) levels = playlist_or_all (options->levels, project_n_levels (project));
    g_autoptr (GPtrArray) tables =
        tables_make (project, options->table ? options->table : ALL_TABLES, language->cpu, levels,
                     game_codec_or_default (game_of (project->schema), options->codec), error);
    Source source = { language, options->prefix ? options->prefix : USUAL_PREFIX };

    if (!tables || !check_prefix (source.prefix, error) ||
        (!is_c (&source) && !check_addressable (tables, language->cpu, error)))
        return NULL;
    source.text = g_string_new (NULL);
    add_name (&source, project->title);
    add_comment (&source, "Written by Tilespool. The next export will replace any changes.");
    for (guint i = 0; i < tables->len; i++)
        add_table (&source, tables->pdata[i]);
    return g_string_free_to_bytes (source.text);
}

#define SOURCE_FORMAT(format, language, format_key, assembler_name, title, ...)                    \
    static GBytes *write_##language (const Project *project, const ExportOptions *options,         \
                                     GError **error)                                               \
    {                                                                                              \
        return write_source (&(language), project, options, error);                                \
    }                                                                                              \
    const Format format = {                                                                        \
        .key = (format_key),                                                                       \
        .name = (title),                                                                           \
        .extensions = (const char *const[]){ __VA_ARGS__, NULL },                                  \
        .needs_codec = TRUE,                                                                       \
        .usual_table = ALL_TABLES,                                                                 \
        .is_source = TRUE,                                                                         \
        .assembler = (assembler_name),                                                             \
        .drops = DROPS_ADVENTURE,                                                                  \
        .write = write_##language,                                                                 \
    }

SOURCE_FORMAT (asm_z80_format, pasmo, "asm-z80", "pasmo", N_ ("Z80 source, for pasmo"), "asm",
               "z80");
SOURCE_FORMAT (z80asm_format, z80asm, "z80asm", "z80asm", N_ ("Z80 source, for z80asm"), "asm",
               "z80");
SOURCE_FORMAT (asm_6502_format, ca65, "asm-6502", "ca65", N_ ("6502 source, for ca65"), "s", "a65");
SOURCE_FORMAT (dasm_format, dasm, "dasm", "dasm", N_ ("6502 source, for DASM"), "asm", "s", "a65");
SOURCE_FORMAT (tass_format, tass, "64tass", "64tass", N_ ("6502 source, for 64tass"), "asm", "s",
               "a65");
SOURCE_FORMAT (c_format, c, "c", NULL, N_ ("C source"), "c");
SOURCE_FORMAT (h_format, c_header, "h", NULL, N_ ("C header"), "h");
