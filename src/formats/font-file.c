#include "formats/font-file.h"

#include "base/error.h"
#include "formats/picture-art.h"
#include "games/art-edit.h"
#include "machines/a5200/runtime/lettering.h"

#include <glib/gi18n-lib.h>

#define N_GLYPHS 128
#define GLYPH_SIZE 8
#define GLYPH_PIXELS 4 /* across, in four colours */
#define FONT_SIZE 1024
#define LETTER_LEFT 1 /* the column where a letter begins */

static const struct {
    const char *key;
    const char *characters;
} lettering[] = { { "letters", "ABCDEFGHIJKLMNOPQRSTUVWXYZ" },
                  { "digits", "0123456789" },
                  { "marks", A5200_MARKS } };

static const Engine *
engine_of (const Project *project)
{
    return game_of (project->schema)->engines[MACHINE_A5200];
}

/* Lettering */

/* Glyphs are in the order of screen codes, which begin at the space. */
static gsize
offset_of (char character)
{
    return (gsize) (character - ' ') * GLYPH_SIZE;
}

static SheetId
lettering_sheet (const Project *project, guint index)
{
    SheetId id;

    picture_art_find_sheet (project->schema, lettering[index].key, &id, NULL);
    return id;
}

/* A glyph that is too wide has neighbouring columns joined, evenly about its middle. */
static void
read_letter (const guint8 *rows, const SheetKind *kind, guint8 *pixels)
{
    const int width = (int) kind->width, top = rows[0] == 0 && rows[GLYPH_SIZE - 1] != 0;
    int left = GLYPH_SIZE, right = 0;

    for (int i = 0; i < GLYPH_SIZE * GLYPH_SIZE; i++) {
        if (rows[i / GLYPH_SIZE] << i % GLYPH_SIZE & 0x80) {
            left = MIN (left, i % GLYPH_SIZE);
            right = MAX (right, i % GLYPH_SIZE);
        }
    }
    if (left > LETTER_LEFT && right < LETTER_LEFT + width)
        left = LETTER_LEFT;
    for (int y = 0; y < (int) kind->height; y++) {
        for (int x = 0, span = right - left; x <= span; x++) {
            int column = span < width ? x : (2 * x * (width - 1) + span) / (2 * span);

            pixels[y * width + column] |= rows[top + y] >> (GLYPH_SIZE - 1 - left - x) & 1;
        }
    }
}

static void
read_lettering (Import *import, const guint8 *font)
{
    for (guint i = 0; i < G_N_ELEMENTS (lettering); i++) {
        SheetId id = lettering_sheet (import->project, i);
        const SheetKind *kind = schema_sheet (import->project->schema, id);
        g_autofree guint8 *values = g_malloc0 (sheet_size (kind));

        for (guint frame = 0; frame < kind->n_frames; frame++)
            read_letter (font + offset_of (lettering[i].characters[frame]), kind,
                         values + frame * sheet_frame_size (kind));
        art_edit_draw (import->project, id, values);
    }
    import_note (import, _ ("Capitals, digits and punctuation become the Atari 5200’s lettering, "
                            "narrowed to fit. The other glyphs are dropped"));
}

static GBytes *
write_lettering (const Project *project)
{
    guint8 font[FONT_SIZE] = { 0 };

    for (guint i = 0; i < G_N_ELEMENTS (lettering); i++) {
        SheetId id = lettering_sheet (project, i);
        const SheetKind *kind = schema_sheet (project->schema, id);
        const guint8 *pixel = art_frame (project_art (project, id.art), id.sheet, 0);

        for (const char *character = lettering[i].characters; *character; character++)
            for (guint n = 0; n < sheet_frame_size (kind); n++)
                font[offset_of (*character) + n / kind->width] |=
                    *pixel++ << (GLYPH_SIZE - 1 - LETTER_LEFT - n % kind->width);
    }
    return g_bytes_new (font, sizeof font);
}

/* Tiles */

static guint
count_characters (const SheetKind *tile)
{
    return sheet_frame_size (tile) / GLYPH_PIXELS / GLYPH_SIZE;
}

/* @codes has a glyph for each of the tile's characters, @stride apart. */
static void
draw_tile (Project *project, guint sheet, const guint8 *font, const guint8 *codes, gsize stride)
{
    const SheetId id = { MACHINE_A5200, sheet };
    const SheetKind *kind = schema_sheet (project->schema, id);
    g_autofree guint8 *values = g_malloc (sheet_size (kind));

    for (guint i = 0; i < sheet_size (kind); i++) {
        guint x = i % kind->width, y = i / kind->width;
        guint character = y / GLYPH_SIZE * (kind->width / GLYPH_PIXELS) + x / GLYPH_PIXELS;
        guint8 line = font[codes[character * stride] * GLYPH_SIZE + y % GLYPH_SIZE];

        values[i] = line >> 2 * (GLYPH_PIXELS - 1 - x % GLYPH_PIXELS) & 3;
    }
    art_edit_draw (project, id, values);
}

static gboolean
is_mostly_the_same (const guint8 *font, const guint8 *ours, guint n_glyphs)
{
    guint n_same = 0;

    for (gsize i = 0; i < n_glyphs; i++)
        n_same += memcmp (font + i * GLYPH_SIZE, ours + i * GLYPH_SIZE, GLYPH_SIZE) == 0;
    return 2 * n_same >= n_glyphs;
}

static void
read_tiles (Import *import, const guint8 *font, guint first_sheet, gboolean in_order)
{
    Project *project = import->project;
    const Engine *engine = engine_of (project);
    g_autoptr (Art) art = art_ref (project_art (project, MACHINE_A5200));
    g_autoptr (GByteArray) ours = glyph_set_dup_bytes (engine->glyph_set, art);
    const guint n_characters = count_characters (art->kind->sheets);
    const guint n_tiles = (ours->len - FONT_SIZE) / n_characters;
    const guint n_glyphs = glyph_set_count (engine->glyph_set, art);
    guint8 codes[N_GLYPHS];
    guint count;

    if (!in_order && n_glyphs <= N_GLYPHS && is_mostly_the_same (font, ours->data, n_glyphs)) {
        for (guint tile = 0; tile < n_tiles; tile++)
            draw_tile (project, tile, font, ours->data + FONT_SIZE + tile, n_tiles);
        import_note (import, _ ("This is the project’s own font, so each glyph changes wherever "
                                "the tiles use it"));
        return;
    }
    count = MIN (N_GLYPHS / n_characters, project->schema->layers[0].n_tiles - first_sheet);
    for (guint i = 0; i < N_GLYPHS; i++)
        codes[i] = i;
    for (guint i = 0; i < count; i++)
        draw_tile (project, first_sheet + i, font, codes + (gsize) i * n_characters, 1);
    import_note (import, _ ("Each %u glyphs make a tile, row by row: tiles %u to %u"), n_characters,
                 first_sheet, first_sheet + count - 1);
    if (count * n_characters < N_GLYPHS)
        import_note (import, _ ("The glyphs from number %u on are dropped"), count * n_characters);
}

static gboolean
read_fnt (Import *import, GBytes *bytes, GError **error)
{
    const Schema *schema = import->project->schema;
    const char *key = import->options->sheet;
    const gboolean has_glyphs = engine_of (import->project)->glyph_set != NULL;
    gsize size;
    const guint8 *font = g_bytes_get_data (bytes, &size);
    SheetId id = { MACHINE_A5200, 0 };

    if (size != FONT_SIZE && size != 2 * (gsize) FONT_SIZE)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("The file has %zu bytes, but an Atari font has %d"), size, FONT_SIZE);
    if (size > FONT_SIZE)
        import_note (import, _ ("The second font is dropped"));
    if (key && !picture_art_find_sheet (schema, key, &id, error))
        return FALSE;
    if (key ? schema_sheet (schema, id)->group == GROUP_LETTERING : !has_glyphs)
        read_lettering (import, font);
    else if (has_glyphs && id.art == MACHINE_A5200 && id.sheet < schema->layers[0].n_tiles)
        read_tiles (import, font, id.sheet, key != NULL);
    else
        return fail (error, TILESPOOL_ERROR_USAGE, _ ("A font cannot become the sheet “%s”"), key);
    import->needs_no_levels = TRUE;
    return TRUE;
}

static GBytes *
write_fnt (const Project *project, const ExportOptions *options, GError **error)
{
    const Engine *engine = engine_of (project);
    const Art *art = project_art (project, MACHINE_A5200);

    if (!engine->glyph_set)
        return write_lettering (project);
    if (glyph_set_count (engine->glyph_set, art) > N_GLYPHS) {
        fail (error, TILESPOOL_ERROR_TOO_BIG, _ ("The tiles need %u glyphs, but a font has %d"),
              glyph_set_count (engine->glyph_set, art), N_GLYPHS);
        return NULL;
    }
    return g_byte_array_free_to_bytes (
        g_byte_array_set_size (glyph_set_dup_bytes (engine->glyph_set, art), FONT_SIZE));
}

const Format fnt_format = {
    .key = "fnt",
    .name = N_ ("Atari font"),
    .extensions = (const char *const[]){ "fnt", "fn2", NULL },
    .is_art = TRUE,
    .lacks_levels = TRUE,
    .read = read_fnt,
    .write = write_fnt,
};
