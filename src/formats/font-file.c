#include "formats/font-file.h"

#include "base/bytes.h"
#include "base/error.h"
#include "formats/font-lettering.h"
#include "formats/glyph-budget.h"
#include "formats/painted-art.h"
#include "formats/picture-art.h"
#include "formats/tile-placement.h"
#include "formats/tile-usage.h"
#include "games/art/art-edit.h"
#include "project/shape.h"

#include <glib/gi18n-lib.h>

#define N_GLYPHS 128
#define LOAD_HEADER_SIZE 6
#define MOST_TRAILING 128 /* bytes: a disk sector */
#define MOST_MISSING 8    /* some editors leave off the last glyph's end */

static const Engine *
engine_of (const Project *project)
{
    return game_engine_for_art (game_of (project->schema), ART_A5200);
}

/* Across. A line of a glyph is one byte. */
static guint
count_glyph_pixels (const SheetKind *tile)
{
    return tile->value_mask == 1 ? 8 : 4;
}

static guint
count_characters (const SheetKind *tile)
{
    return sheet_frame_size (tile) / count_glyph_pixels (tile) / ATARI_GLYPH_SIZE;
}

/* @codes has a glyph for each of the tile's characters, @stride apart. */
static void
draw_tile (Project *project, guint sheet, const guint8 *font, const guint8 *codes, gsize stride)
{
    const SheetId id = { ART_A5200, sheet };
    const SheetKind *kind = schema_sheet (project->schema, id);
    const guint across = count_glyph_pixels (kind);
    g_autofree guint8 *values = g_malloc (sheet_size (kind));

    for (guint i = 0; i < sheet_size (kind); i++) {
        guint x = i % kind->width, y = i / kind->width;
        guint character = y / ATARI_GLYPH_SIZE * (kind->width / across) + x / across;
        guint8 line = font[codes[character * stride] * ATARI_GLYPH_SIZE + y % ATARI_GLYPH_SIZE];

        values[i] = line >> 8 / across * (across - 1 - x % across) & kind->value_mask;
    }
    if (memcmp (values, art_frame (project_art (project, id.art), sheet, 0), sheet_size (kind)) !=
        0)
        painted_art_give_way (project, id);
    art_edit_draw (project, id, values);
}

static gboolean
is_mostly_the_same (const guint8 *font, const guint8 *ours, guint n_glyphs)
{
    guint n_same = 0;

    for (gsize i = 0; i < n_glyphs; i++)
        n_same += memcmp (font + i * ATARI_GLYPH_SIZE, ours + i * ATARI_GLYPH_SIZE,
                          ATARI_GLYPH_SIZE) == 0;
    return 2 * n_same >= n_glyphs;
}

/* Returns FALSE if @font is not the project's own, with a few glyphs changed. */
static gboolean
update_glyphs (Import *import, const guint8 *font)
{
    Project *project = import->project;
    const GlyphSet *set = engine_of (project)->glyph_set;
    g_autoptr (Art) art = art_ref (project_art (project, ART_A5200));
    g_autoptr (GByteArray) ours = glyph_set_dup_bytes (set, art);
    const guint n_tiles = (ours->len - ATARI_FONT_SIZE) / count_characters (art->kind->sheets);
    const guint n_glyphs = glyph_set_count (set, art);

    if (n_glyphs > N_GLYPHS || !is_mostly_the_same (font, ours->data, n_glyphs))
        return FALSE;
    for (guint tile = 0; tile < n_tiles; tile++)
        draw_tile (project, tile, font, ours->data + ATARI_FONT_SIZE + tile, n_tiles);
    import_note (import, _ ("This is the project’s own font, so each glyph changes wherever "
                            "the tiles use it"));
    return TRUE;
}

/* Fills the tiles from @first on or, with @spare_only, just those that no level would miss. */
static gboolean
fill_tiles (Import *import, const guint8 *font, guint first, gboolean spare_only, GError **error)
{
    Project *project = import->project;
    const guint n_characters = count_characters (project->schema->art[ART_A5200]->sheets);
    const TileUsage usage = tile_usage_of (import);
    gboolean is_drawn[MOST_TILES] = { 0 };
    g_autofree char *numbers = NULL;
    guint8 codes[N_GLYPHS];
    guint n_used = 0;

    for (guint i = 0; i < N_GLYPHS; i++)
        codes[i] = i;
    for (guint tile = first;
         tile < project->schema->layers[0].n_tiles && n_used + n_characters <= N_GLYPHS; tile++) {
        if (spare_only && !usage.is_spare[tile])
            continue;
        if (spare_only)
            tile_forget_definition (project, tile);
        draw_tile (project, tile, font, codes + n_used, 1);
        is_drawn[tile] = import->is_pictured[tile] = TRUE;
        n_used += n_characters;
    }
    if (n_used == 0)
        return tile_placement_refuse (error);
    numbers = tile_placement_dup_numbers (is_drawn);
    import_note (import, _ ("Each %u glyphs make a tile, row by row: tiles %s"), n_characters,
                 numbers);
    if (n_used < N_GLYPHS)
        import_note (import, _ ("The glyphs from number %u on are dropped"), n_used);
    glyph_budget_fit (import, is_drawn, TRUE);
    return TRUE;
}

/* Copies the file's first font to @font. It may be in a DOS binary file, which begins with FFFF and
 * the addresses of its first and last bytes. */
static gboolean
take_first_font (Import *import, GBytes *bytes, guint8 *font, GError **error)
{
    gsize size;
    const guint8 *data = g_bytes_get_data (bytes, &size);
    const gboolean has_header = size > LOAD_HEADER_SIZE && read_word (data) == 0xFFFF &&
                                read_word (data + 2) % (ATARI_FONT_SIZE / 2) == 0 &&
                                read_word (data + 4) > read_word (data + 2) &&
                                size % ATARI_FONT_SIZE != 0;
    const gsize length = size - (has_header ? LOAD_HEADER_SIZE : 0);
    const guint n_others = length > ATARI_FONT_SIZE ? length / ATARI_FONT_SIZE - 1 : 0;
    /* The text modes of five colours use half a font. */
    const gboolean has_usual_size =
        length == ATARI_FONT_SIZE / 2 ||
        (length >= ATARI_FONT_SIZE - MOST_MISSING &&
         (length + MOST_MISSING) % ATARI_FONT_SIZE <= MOST_MISSING + MOST_TRAILING);

    if (length > 0)
        memcpy (font, data + size - length, MIN (length, ATARI_FONT_SIZE));
    if (g_utf8_validate_len ((const char *) data, size, NULL) && memchr (data, '\n', size))
        return fail (error, TILESPOOL_ERROR_INPUT, _ ("The file is text, and not an Atari font"));
    /* Printers' fonts share the extension, and have any size. */
    if (!has_usual_size && (length < ATARI_FONT_SIZE || !font_has_latin_capitals (font)))
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("The file has %zu bytes, but an Atari font has %d"), size, ATARI_FONT_SIZE);
    if (n_others > 0)
        import_note (import,
                     ngettext ("The first font is taken, and %u more is dropped",
                               "The first font is taken, and %u more are dropped", n_others),
                     n_others);
    return TRUE;
}

static gboolean
read_fnt (Import *import, GBytes *bytes, GError **error)
{
    const Schema *schema = import->project->schema;
    const ImportOptions *options = import->options;
    const gboolean is_map = schema_is_free (schema);
    const gboolean has_glyphs = is_map || engine_of (import->project)->glyph_set;
    guint8 font[ATARI_FONT_SIZE] = { 0 };
    SheetId id;

    import->needs_no_levels = TRUE;
    if (!take_first_font (import, bytes, font, error))
        return FALSE;
    if (options->sheet) {
        if (!picture_art_find_sheet (schema, options->sheet, &id, error))
            return FALSE;
        if (has_glyphs && id.art == ART_A5200 && id.sheet < schema->layers[0].n_tiles)
            return fill_tiles (import, font, id.sheet, FALSE, error);
        if (schema_sheet (schema, id)->group != GROUP_LETTERING)
            return fail (error, TILESPOOL_ERROR_USAGE, _ ("A font cannot become the sheet “%s”"),
                         options->sheet);
    } else if (is_map) {
        return fill_tiles (import, font, 0, !options->take_art && !import->is_new, error);
    } else if (has_glyphs) {
        if (update_glyphs (import, font))
            return TRUE;
        if (options->take_art || !font_is_text (font))
            return fill_tiles (import, font, 0, !options->take_art && !import->is_new, error);
    } else if (!font_is_text (font)) {
        if (import->guessing)
            tile_placement_want_more_tiles (import);
        import_note (
            import,
            _ ("The font seems to hold graphics and no alphabet, so text may be unreadable"));
    }
    font_read_lettering (import, font);
    return TRUE;
}

/* A map's font has its tiles in order, so with tiles of one character `raw` data is a screen. */
static GBytes *
write_tiles_in_order (const Project *project, GError **error)
{
    const Art *art = project_art (project, ART_A5200);
    const SheetKind *kind = art->kind->sheets;
    const guint across = count_glyph_pixels (kind), n_characters = count_characters (kind);
    guint8 font[ATARI_FONT_SIZE] = { 0 };

    for (guint tile = 0; tile < project->schema->layers[0].n_tiles; tile++) {
        if (sheet_is_blank (project, (SheetId){ ART_A5200, tile }))
            continue;
        if ((tile + 1) * n_characters > N_GLYPHS) {
            fail (error, TILESPOOL_ERROR_TOO_BIG,
                  _ ("A font holds %u of these tiles, but tile %u is drawn too. The tables "
                     "5200-font and 5200-tiles share glyphs between tiles"),
                  N_GLYPHS / n_characters, tile);
            return NULL;
        }
        for (guint i = 0; i < sheet_frame_size (kind); i++) {
            const guint x = i % kind->width, y = i / kind->width;
            const guint glyph =
                tile * n_characters + y / ATARI_GLYPH_SIZE * (kind->width / across) + x / across;
            guint8 *line = &font[glyph * ATARI_GLYPH_SIZE + y % ATARI_GLYPH_SIZE];

            *line = *line << 8 / across | art_frame (art, tile, 0)[i];
        }
    }
    return g_bytes_new (font, sizeof font);
}

static GBytes *
write_fnt (const Project *project, const ExportOptions *options, GError **error)
{
    const Engine *engine = engine_of (project);
    const Art *art = project_art (project, ART_A5200);

    if (schema_is_free (project->schema))
        return write_tiles_in_order (project, error);
    if (!engine->glyph_set)
        return font_write_lettering (project);
    if (glyph_set_count (engine->glyph_set, art) > N_GLYPHS) {
        fail (error, TILESPOOL_ERROR_TOO_BIG, _ ("The tiles need %u glyphs, but a font has %d"),
              glyph_set_count (engine->glyph_set, art), N_GLYPHS);
        return NULL;
    }
    return g_byte_array_free_to_bytes (
        g_byte_array_set_size (glyph_set_dup_bytes (engine->glyph_set, art), ATARI_FONT_SIZE));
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
