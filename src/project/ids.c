#include "project/ids.h"

/* The first character is always a letter, so an id cannot be taken for a number. */
#define DIGITS "abcdefghjkmnpqrstvwxyz0123456789"
#define DIGIT_BITS 5
#define ID_MASK ((1U << (ID_LENGTH * DIGIT_BITS - 1)) - 1)

Id
id_new_random (void)
{
    return g_random_int_range (NO_ID + 1, ID_MASK);
}

Id
id_derive (Id seed, guint32 value)
{
    const guint64 golden_ratio = G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
    guint64 mixed = (((guint64) seed << 32 | value) + 1) * golden_ratio;

    mixed = (mixed ^ mixed >> 32) * golden_ratio;
    return MAX ((mixed >> 32) & ID_MASK, NO_ID + 1);
}

IdText
id_to_text (Id id)
{
    IdText written = { "" };

    for (guint i = ID_LENGTH; i-- > 0; id >>= DIGIT_BITS)
        written.text[i] = DIGITS[id % (1 << DIGIT_BITS)];
    return written;
}

Id
id_parse (const char *text)
{
    Id id = NO_ID;

    if (strlen (text) != ID_LENGTH)
        return NO_ID;
    for (; *text; text++) {
        const char *digits = DIGITS, *found = strchr (digits, g_ascii_tolower (*text));

        if (!found)
            return NO_ID;
        id = id << DIGIT_BITS | (found - digits);
    }
    return id <= ID_MASK ? id : NO_ID;
}
