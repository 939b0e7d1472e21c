#include "machines/zx81/charset.h"

#include "base/bytes.h"
#include "base/latin.h"
#include "machines/zx81/zx81.h"

#define FONT_ADDRESS 0x1E00
#define FIRST_TEXT_CODE 0x0B
#define TEXT_CHARACTERS "\"£$:?()><=+-*/;,.0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define BLOCKS " ▘▝▀▖▌▞▛▒"
#define INVERSE_BLOCKS "█▟▙▄▜▐▚▗"
#define QUESTION_MARK 0x0F

/* Runs of characters with consecutive codes. */
static const struct {
    guint8 first_code;
    const char *characters;
} runs[] = {
    { 0x00, BLOCKS },
    { FIRST_TEXT_CODE, TEXT_CHARACTERS },
    { 0x80, INVERSE_BLOCKS },
    /* Stand-ins for signs that the ZX81 lacks. */
    { 0x0B, "'" },
    { 0x10, "[]" },
    { 0x10, "{}" },
    { 0x15, "&_" },
    { 0x1B, "!" },
};

gboolean
zx81_code_is_displayable (guint8 code)
{
    return !(code & 0x40);
}

gboolean
zx81_code_is_text (guint8 code)
{
    return (code & ~ZX81_INVERSE) >= FIRST_TEXT_CODE;
}

char *
zx81_code_dup_text (guint8 code)
{
    int index = (code & ~ZX81_INVERSE) - FIRST_TEXT_CODE;

    return index >= 0 ? g_utf8_substring (TEXT_CHARACTERS, index, index + 1) : NULL;
}

static gboolean
find_code (gunichar character, guint8 *code)
{
    for (guint i = 0; i < G_N_ELEMENTS (runs); i++) {
        *code = runs[i].first_code;
        for (const char *c = runs[i].characters; *c; c = g_utf8_next_char (c), ++*code)
            if (g_utf8_get_char (c) == character)
                return TRUE;
    }
    return FALSE;
}

guint8
zx81_code_from_char (gunichar character)
{
    guint8 code;

    if (g_unichar_isspace (character))
        return ZX81_SPACE;
    return find_code (g_unichar_toupper (character), &code) ? code : QUESTION_MARK;
}

char *
zx81_spell (const char *text)
{
    return latin_spell (text, "£" BLOCKS INVERSE_BLOCKS);
}

GByteArray *
zx81_codes_from_text (const char *text)
{
    g_autofree char *spelled = zx81_spell (text);
    GByteArray *codes = g_byte_array_new ();

    for (const char *c = spelled; *c; c = g_utf8_next_char (c))
        append_byte (codes, zx81_code_from_char (g_utf8_get_char (c)));
    return codes;
}

gunichar
zx81_code_to_char (guint8 code)
{
    for (guint i = 0; i < G_N_ELEMENTS (runs); i++) {
        const int index = code - runs[i].first_code;

        if (index >= 0 && index < g_utf8_strlen (runs[i].characters, -1))
            return g_utf8_get_char (g_utf8_offset_to_pointer (runs[i].characters, index));
    }
    return '?';
}

void
zx81_glyph (guint8 code, guint8 rows[ZX81_GLYPH_SIZE])
{
    static GBytes *firmware;
    const guint8 *font;

    if (g_once_init_enter (&firmware))
        g_once_init_leave (&firmware, zx81_firmware ());
    font = (const guint8 *) g_bytes_get_data (firmware, NULL) + FONT_ADDRESS;
    for (int row = 0; row < ZX81_GLYPH_SIZE; row++)
        rows[row] = font[(code & 0x3F) * ZX81_GLYPH_SIZE + row] ^ (code & ZX81_INVERSE ? 0xFF : 0);
}

guint8
zx81_code_from_quarters (guint quarters)
{
    return quarters < 8 ? quarters : ZX81_INVERSE | (quarters ^ 0xF);
}

guint
zx81_code_to_quarters (guint8 code)
{
    guint plain = code & ~ZX81_INVERSE;

    return (plain < 8 ? plain : 0) ^ (code & ZX81_INVERSE ? 0xF : 0);
}
