#include "base/bytes.h"
#include "games/engines/a5200/field.h"

#define LIST_END 0xFF

guint16
field_share (GByteArray *program, guint first, const GByteArray *bytes)
{
    return target_get (TARGET_A5200)->origin +
           share_bytes (program, first, bytes->data, bytes->len);
}

gboolean
field_tiles_animate (const Art *art, guint64 tiles)
{
    for (guint tile = 0; tiles; tile++, tiles >>= 1)
        if (tiles & 1 && art_count_different_frames (art, tile) > 1)
            return TRUE;
    return FALSE;
}

guint16
field_append_animation (GByteArray *program, guint first, const FontGlyph glyphs[FONT_GLYPHS])
{
    g_autoptr (GByteArray) list = g_byte_array_new ();

    for (guint code = 0; code < FONT_GLYPHS; code++) {
        const guint size = glyph_count_frames (&glyphs[code]) * GLYPH_LINES;

        if (size == GLYPH_LINES)
            continue;
        append_byte (list, code);
        append_byte (list, size - GLYPH_LINES);
        append_word (list, target_get (TARGET_A5200)->origin +
                               share_bytes (program, first, glyphs[code].frames, size));
    }
    append_byte (list, LIST_END);
    return field_share (program, first, list);
}
