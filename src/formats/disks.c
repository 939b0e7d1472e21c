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
#define CHAMPIONSHIP_LEVELS 50
#define MOST_STRAY_CODES 28 /* with more, a sector holds something other than a level */

typedef struct {
    gsize sizes[5]; /* of an image: the usual one first, and 0 last */
    gsize start;
    gsize sectors_per_track;
    gboolean has_gaps; /* levels may follow an empty slot */
} DiskKind;

static const DiskKind apple_disk = { { 143360 }, 0x3000, 16 };

/* Of 35 or 40 tracks, with or without error bytes. */
static const DiskKind c64_disk = { { 174848, 175531, 196608, 197376 }, 0x2A01, 21, TRUE };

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

/* Championship Lode Runner's Apple II disk still holds the first game's later levels. Only the
 * Championship levels have titles, which tells them apart. */
static guint
count_slots (const DiskKind *kind, const guint8 *image, guint8 mask)
{
    guint n_titled = 0;
    Slot slot;

    for (guint number = 0; number < CHAMPIONSHIP_LEVELS; number++)
        n_titled += read_slot (kind, image, number, mask, &slot) && *slot.title;
    read_slot (kind, image, CHAMPIONSHIP_LEVELS, mask, &slot);
    return n_titled == CHAMPIONSHIP_LEVELS && !*slot.title ? CHAMPIONSHIP_LEVELS : MOST_LEVELS;
}

/* Championship's C64 disk has every bit inverted. */
static guint8
find_mask (const DiskKind *kind, const guint8 *image)
{
    Slot slot;

    for (guint number = 0; number < (kind->has_gaps ? MOST_LEVELS : 1); number++) {
        if (read_slot (kind, image, number, 0, &slot) && (number == 0 || slot.n_stray == 0))
            return 0;
        if (read_slot (kind, image, number, 0xFF, &slot) && (number == 0 || slot.n_stray == 0))
            return 0xFF;
    }
    return 0;
}

static gboolean
add_slot (Import *import, const Slot *slot, GError **error)
{
    if (slot->n_stray > 0)
        import_note (import,
                     ngettext ("Level %u has %u cell that is no tile, and is left empty",
                               "Level %u has %u cells that are no tiles, and are left empty",
                               slot->n_stray),
                     project_n_levels (import->project) + 1, slot->n_stray);
    return classic_add_level (import, slot->title, slot->codes, error);
}

static gboolean
read_disk (const DiskKind *kind, Import *import, GBytes *bytes, GError **error)
{
    const guint8 *image = g_bytes_get_data (bytes, NULL);
    guint n_slots, end = 0, n_later = 0; /* `end` is the slot after the last level */
    guint8 mask;
    Slot slot;

    if (!has_size_of (kind, bytes))
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("The file has %zu bytes, but such a disk has %zu"),
                     g_bytes_get_size (bytes), kind->sizes[0]);
    mask = find_mask (kind, image);
    n_slots = count_slots (kind, image, mask);
    for (guint number = 0; number < N_SLOTS; number++) {
        const gboolean follows_gap = end > project_n_levels (import->project) || number > end;

        /* Past a gap the disk may hold anything, so a level there has to be flawless. */
        if (!read_slot (kind, image, number, mask, &slot) || (follows_gap && slot.n_stray > 0))
            continue;
        if (number >= n_slots || (follows_gap && !kind->has_gaps)) {
            n_later++;
            continue;
        }
        if (number > end)
            import_note (
                import,
                ngettext (
                    "%u slot with no level is skipped, so the disk’s level %u becomes level %u",
                    "%u slots with no level are skipped, so the disk’s level %u becomes level %u",
                    number - end),
                number - end, number + 1, project_n_levels (import->project) + 1);
        if (!add_slot (import, &slot, error))
            return FALSE;
        end = number + 1;
    }
    if (n_later > 0)
        import_note (import,
                     ngettext ("The set ends with level %u. %u later sector looks like a level, "
                               "and is dropped",
                               "The set ends with level %u. %u later sectors look like levels, "
                               "and are dropped",
                               n_later),
                     project_n_levels (import->project), n_later);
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
