#include "games/scroller/a5200/tilesets.h"

#include "base/bytes.h"
#include "games/engines/a5200/field.h"
#include "games/scroller/packing.h"
#include "games/scroller/rules.h"
#include "games/scroller/tile-use.h"
#include "project/tilesets.h"

#define LONGEST_PIECE (G_MAXUINT8 / GLYPH_LINES * GLYPH_LINES)
#define TILES_END 0xFF

static gboolean
has_animation (const Project *project, const EngineOptions *options)
{
    g_autoptr (TileUse) use = tile_use_new (project, options->levels);

    for (guint i = 0; i < use->tilesets->len; i++)
        if (field_tiles_animate (
                project_tile_art (project, tile_use_tileset (use, i)->level, ART_A5200),
                tile_use_tileset (use, i)->tiles))
            return TRUE;
    return FALSE;
}

const PartKind scroller_a5200_animation = { "animation", has_animation };

/* Glyphs that lie in a row in the cartridge are one piece. */
static void
append_pieces (const Font *font, guint first, GByteArray *program, GByteArray *record)
{
    const guint origin = target_get (TARGET_A5200)->origin;
    guint start = 0, size = 0;

    for (guint code = 0; code < MIN (font->n_glyphs, FONT_GLYPHS); code++) {
        const guint at = share_bytes (program, first, font->glyphs[code].frames[0], GLYPH_LINES);

        if (size == 0 || size == LONGEST_PIECE || at != start + size) {
            start = at;
            size = 0;
            append_byte (record, 0);
            append_word (record, origin + start);
        }
        size += GLYPH_LINES;
        record->data[record->len - 3] = size;
    }
    append_byte (record, 0);
}

static guint16
append_tileset (const Project *project, const UsedTileset *used, const GlyphSet *set, guint first,
                GByteArray *program)
{
    g_autofree Font *font =
        glyph_set_cut (set, project_tile_art (project, used->level, ART_A5200), used->tiles);
    g_autoptr (GByteArray) rules = g_byte_array_set_size (g_byte_array_new (), SCROLLER_TILES);
    g_autoptr (GByteArray) record = g_byte_array_new ();

    scroller_pack_tiles (project, used->level, rules->data);
    append_word (record, field_share (program, first, rules));
    append_word (record, field_append_animation (program, first, font->glyphs));
    append_pieces (font, first, program, record);
    for (guint tile = 0; tile < SCROLLER_TILES; tile++) {
        if (!(used->tiles >> tile & 1))
            continue;
        append_byte (record, tile);
        for (guint character = 0; character < font->n_characters; character++)
            append_byte (record, font->codes[character * SCROLLER_TILES + tile]);
    }
    append_byte (record, TILES_END);
    return field_share (program, first, record);
}

guint16
scroller_a5200_append_tilesets (const Project *project, const EngineOptions *options,
                                const GlyphSet *set, guint first, GByteArray *program)
{
    g_autoptr (TileUse) use = tile_use_new (project, options->levels);
    g_autofree guint16 *addresses = g_new0 (guint16, use->tilesets->len);
    g_autoptr (GByteArray) runs = g_byte_array_new ();
    const guint length = program->len;
    guint16 address;

    for (guint i = 0; i < use->tilesets->len; i++)
        addresses[i] = append_tileset (project, tile_use_tileset (use, i), set, first, program);
    for (guint i = 0; i < use->runs->len; i++) {
        append_word (runs, tile_use_run (use, i)->last);
        append_word (runs, addresses[tile_use_run (use, i)->tileset]);
    }
    address = field_share (program, first, runs);
    *options->art_size += program->len - length;
    return address;
}
