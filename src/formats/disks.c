#include "formats/disks.h"

#include "base/error.h"
#include "formats/classic.h"

#include <glib/gi18n-lib.h>

#define SECTOR_SIZE 256
#define LEVELS_PER_TRACK 16
#define MOST_LEVELS 150 /* the game's limit */
#define N_SLOTS 160
#define TITLE_OFFSET 0xE2
#define TITLE_LENGTH 16
#define MOST_STRAY_CODES 28 /* with more, a sector holds something other than a level */

typedef struct {
    gsize sizes[5]; /* of an image: the usual one first, and 0 last */
    gsize start;
    gsize sectors_per_track;
} DiskKind;

static const DiskKind apple_disk = { { 143360 }, 0x3000, 16 };

/* Of 35 or 40 tracks, with or without error bytes. */
static const DiskKind c64_disk = { { 174848, 175531, 196608, 197376 }, 0x2A01, 21 };

typedef struct {
    guint8 codes[CLASSIC_CELLS];
    guint n_stray; /* codes past the last, which the game reads as empty */
    char title[TITLE_LENGTH + 1];
} Slot;

/* Titles have bit 7 set. Most disks have zeros or rubbish there. */
static void
read_title (const guint8 *bytes, guint8 mask, char *title)
{
    for (guint i = 0; i < TITLE_LENGTH && bytes[i] != mask; i++) {
        title[i] = (char) (bytes[i] ^ mask ^ 0x80);
        if (!g_ascii_isprint (title[i])) {
            *title = '\0';
            break;
        }
    }
    g_strstrip (title);
}

/* Returns whether it holds a level. */
static gboolean
read_slot (const DiskKind *kind, const guint8 *image, guint number, guint8 mask, Slot *slot)
{
    const guint8 *bytes = image + kind->start +
                          SECTOR_SIZE * (number / LEVELS_PER_TRACK * kind->sectors_per_track +
                                         number % LEVELS_PER_TRACK);

    *slot = (Slot){ 0 };
    for (guint i = 0; i < CLASSIC_CELLS; i++) {
        guint8 code = (bytes[i / 2] ^ mask) >> i % 2 * 4 & 0xF;

        slot->codes[i] = code < CLASSIC_N_CODES ? code : 0;
        slot->n_stray += code >= CLASSIC_N_CODES;
    }
    read_title (bytes + TITLE_OFFSET, mask, slot->title);
    return slot->n_stray <= MOST_STRAY_CODES && memchr (slot->codes, CLASSIC_PLAYER, CLASSIC_CELLS);
}

static gboolean
has_size_of (const DiskKind *kind, GBytes *bytes)
{
    for (const gsize *size = kind->sizes; *size; size++)
        if (*size == g_bytes_get_size (bytes))
            return TRUE;
    return FALSE;
}

static gboolean
read_disk (const DiskKind *kind, Import *import, GBytes *bytes, GError **error)
{
    const guint8 *image = g_bytes_get_data (bytes, NULL);
    guint n_levels = 0, n_later = 0;
    guint8 mask;
    Slot slot;

    if (!has_size_of (kind, bytes))
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("The file has %zu bytes, but such a disk has %zu"),
                     g_bytes_get_size (bytes), kind->sizes[0]);
    /* Championship's C64 disk has every bit inverted. */
    mask = read_slot (kind, image, 0, 0, &slot) ? 0 : 0xFF;
    while (n_levels < MOST_LEVELS && read_slot (kind, image, n_levels, mask, &slot)) {
        n_levels++;
        if (slot.n_stray > 0)
            import_note (import,
                         ngettext ("Level %u has %u cell that is no tile, and is left empty",
                                   "Level %u has %u cells that are no tiles, and are left empty",
                                   slot.n_stray),
                         n_levels, slot.n_stray);
        if (!classic_add_level (import, slot.title, slot.codes, error))
            return FALSE;
    }
    for (guint number = n_levels; number < N_SLOTS; number++)
        n_later += read_slot (kind, image, number, mask, &slot);
    if (n_later > 0)
        import_note (import,
                     ngettext ("The set ends with level %u. %u later sector looks like a level, "
                               "and is dropped",
                               "The set ends with level %u. %u later sectors look like levels, "
                               "and are dropped",
                               n_later),
                     n_levels, n_later);
    return TRUE;
}

static gboolean
read_dsk (Import *import, GBytes *bytes, GError **error)
{
    return read_disk (&apple_disk, import, bytes, error);
}

static gboolean
read_d64 (Import *import, GBytes *bytes, GError **error)
{
    return read_disk (&c64_disk, import, bytes, error);
}

const Format dsk_format = {
    .key = "dsk",
    .name = N_ ("Apple II disk"),
    .extensions = (const char *const[]){ "dsk", "do", NULL },
    .suits = classic_suits,
    .read = read_dsk,
};

const Format d64_format = {
    .key = "d64",
    .name = N_ ("Commodore 64 disk"),
    .extensions = (const char *const[]){ "d64", NULL },
    .suits = classic_suits,
    .read = read_d64,
};
