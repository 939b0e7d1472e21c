#include "formats/midi/song.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

#define N_CHANNELS 16
#define DRUM_CHANNEL 9
#define LONGEST_WRAPPER 256 /* RIFF and MacBinary put a header of their own first */
#define LONGEST_NAME 60
#define LONGEST_LETTER 4 /* in UTF-8 */
#define LATEST_TICK (G_MAXINT32 / 2)
#define USUAL_BEAT_MICROSECONDS 500000
#define USUAL_VOLUME 100
#define MOST_BAR_BEATS 16

enum {
    NOTE_OFF = 0x80,
    NOTE_ON = 0x90,
    CONTROL = 0xB0,
    PROGRAM = 0xC0,
    PRESSURE = 0xD0,
    BEND = 0xE0,
    EXCLUSIVE = 0xF0,
    ESCAPE = 0xF7,
    META = 0xFF,

    META_NAME = 0x03,
    META_MARKER = 0x06,
    META_END = 0x2F,
    META_TEMPO = 0x51,
    META_METRE = 0x58,

    CONTROL_VOLUME = 7,
    CONTROL_ALL_NOTES_OFF = 123,
    BEND_CENTRE = 0x40,
};

/* Reading past the end gives zeros, and sets `has_overrun`. */
typedef struct {
    const guint8 *at;
    const guint8 *end;
    gboolean has_overrun;
} Cursor;

typedef struct {
    guint32 tick;
    guint32 value;
} Change;

typedef struct {
    Song *song;
    gboolean counts_seconds; /* ticks are parts of a second, whatever the tempo */
    GArray *tempos;          /* of Change */
    GArray *metres;
    guint8 programs[N_CHANNELS];
    guint8 volumes[N_CHANNELS];
} Reader;

/* Parts and notes are numbered from 1 here, so that 0 is none. */
typedef struct {
    Cursor cursor;
    guint32 tick;
    guint8 status; /* the last, which an event may leave out */
    gboolean has_ended;
    Cursor name;
    guint parts[N_CHANNELS];
    guint sounding[N_CHANNELS][SONG_N_PITCHES];
    guint n_sounding[N_CHANNELS];
} Track;

static gsize
n_left (const Cursor *cursor)
{
    return cursor->end - cursor->at;
}

static guint32
take_number (Cursor *cursor, guint n_bytes)
{
    guint32 number = 0;

    for (; n_bytes > 0; n_bytes--) {
        cursor->has_overrun |= n_left (cursor) == 0;
        number = number << 8 | (cursor->has_overrun ? 0 : *cursor->at++);
    }
    return number;
}

/* Seven bits in each of up to four bytes. */
static guint32
take_quantity (Cursor *cursor)
{
    guint32 number = 0, byte = 0x80;

    for (guint i = 0; i < 4 && byte & 0x80; i++) {
        byte = take_number (cursor, 1);
        number = number << 7 | (byte & 0x7F);
    }
    return number;
}

static Cursor
take_span (Cursor *cursor, gsize size)
{
    const Cursor span = { cursor->at, cursor->at + MIN (size, n_left (cursor)), FALSE };

    cursor->has_overrun |= size > n_left (cursor);
    cursor->at = span.end;
    return span;
}

static gboolean
starts_with (const Cursor *cursor, const char *text)
{
    return n_left (cursor) >= strlen (text) &&
           g_ascii_strncasecmp ((const char *) cursor->at, text, strlen (text)) == 0;
}

/* Returns a cursor at the header chunk, or an empty one. */
static Cursor
find_header (GBytes *bytes)
{
    static const char start[] = { 'M', 'T', 'h', 'd', 0, 0, 0 };
    gsize size;
    const guint8 *data = g_bytes_get_data (bytes, &size);

    for (gsize at = 0; at <= LONGEST_WRAPPER && at + sizeof start <= size; at++)
        if (memcmp (data + at, start, sizeof start) == 0)
            return (Cursor){ data + at, data + size, FALSE };
    return (Cursor){ 0 };
}

gboolean
song_is_recognised (GBytes *bytes)
{
    return find_header (bytes).at != NULL;
}

static void
end_note (Reader *reader, Track *track, guint channel, guint pitch)
{
    guint *number = &track->sounding[channel][pitch];

    if (*number == 0)
        return;
    g_array_index (reader->song->notes, SongNote, *number - 1).end = track->tick;
    *number = 0;
    track->n_sounding[channel]--;
}

static void
end_all_notes (Reader *reader, Track *track, guint channel)
{
    for (guint pitch = 0; track->n_sounding[channel] > 0; pitch++)
        end_note (reader, track, channel, pitch);
}

static gboolean
start_note (Reader *reader, Track *track, guint channel, guint pitch, guint velocity,
            GError **error)
{
    Song *song = reader->song;
    SongNote note = { track->tick, track->tick, pitch, velocity * reader->volumes[channel] / 127 };

    if (song->notes->len == SONG_MOST_NOTES ||
        (!track->parts[channel] && song->parts->len == SONG_MOST_PARTS))
        return fail (error, TILESPOOL_ERROR_TOO_BIG,
                     _ ("A MIDI file is limited to %d notes in %d parts"), SONG_MOST_NOTES,
                     SONG_MOST_PARTS);
    if (!track->parts[channel]) {
        const SongPart part = { NULL, channel, reader->programs[channel], channel == DRUM_CHANNEL };

        track->parts[channel] = g_array_append_val (song->parts, part)->len;
    }
    end_note (reader, track, channel, pitch);
    note.part = track->parts[channel] - 1;
    track->sounding[channel][pitch] = g_array_append_val (song->notes, note)->len;
    track->n_sounding[channel]++;
    return TRUE;
}

static gboolean
read_message (Reader *reader, Track *track, GError **error)
{
    const guint kind = track->status & 0xF0, channel = track->status & 0x0F;
    const guint first = take_number (&track->cursor, 1) & 0x7F;
    const guint second =
        kind == PROGRAM || kind == PRESSURE ? 0 : take_number (&track->cursor, 1) & 0x7F;

    if (kind == NOTE_ON && second > 0)
        return start_note (reader, track, channel, first, second, error);
    if (kind == NOTE_ON || kind == NOTE_OFF)
        end_note (reader, track, channel, first);
    else if (kind == PROGRAM)
        reader->programs[channel] = first;
    else if (kind == BEND && second != BEND_CENTRE)
        reader->song->bends_pitch = TRUE;
    else if (kind == CONTROL && first == CONTROL_VOLUME)
        reader->volumes[channel] = second;
    else if (kind == CONTROL && first == CONTROL_ALL_NOTES_OFF)
        end_all_notes (reader, track, channel);
    return TRUE;
}

static void
add_change (GArray *changes, guint32 tick, guint32 value)
{
    const Change change = { tick, value };

    if (value > 0 && changes->len < SONG_MOST_CHANGES)
        g_array_append_val (changes, change);
}

static void
read_meta (Reader *reader, Track *track)
{
    const guint type = take_number (&track->cursor, 1);
    Cursor data = take_span (&track->cursor, take_quantity (&track->cursor));

    if (type == META_END) {
        /* Some programs leave out this event's length. */
        track->has_ended = TRUE;
    } else if (type == META_NAME && n_left (&track->name) == 0) {
        track->name = data;
    } else if (type == META_MARKER && starts_with (&data, "loopStart")) {
        reader->song->loop_start = track->tick;
    } else if (type == META_TEMPO && n_left (&data) >= 3 && !reader->counts_seconds) {
        add_change (reader->tempos, track->tick, take_number (&data, 3));
    } else if (type == META_METRE && n_left (&data) >= 2 && data.at[1] <= 6) {
        const guint beat = reader->song->ticks_per_beat;
        const guint bar = 4 * beat * data.at[0] >> data.at[1];

        if (bar >= beat && bar <= MOST_BAR_BEATS * beat)
            add_change (reader->metres, track->tick, bar);
    }
}

static gboolean
refuse_damage (GError **error)
{
    return fail (error, TILESPOOL_ERROR_INPUT, _ ("The MIDI file is damaged or cut short"));
}

static gboolean
read_event (Reader *reader, Track *track, GError **error)
{
    Cursor *cursor = &track->cursor;
    guint status = track->status;

    track->tick += take_quantity (cursor);
    if (n_left (cursor) > 0 && *cursor->at & 0x80)
        status = take_number (cursor, 1);
    if (track->tick > LATEST_TICK)
        return refuse_damage (error);
    if (status == META) {
        read_meta (reader, track);
    } else if (status == EXCLUSIVE || status == ESCAPE) {
        take_span (cursor, take_quantity (cursor));
    } else if (status >= NOTE_OFF && status < EXCLUSIVE) {
        track->status = status;
        if (!read_message (reader, track, error))
            return FALSE;
    } else {
        return refuse_damage (error);
    }
    return track->has_ended || !cursor->has_overrun || refuse_damage (error);
}

/* The format names no encoding. Text that is not UTF-8 is taken as Latin-1. */
static char *
dup_name (const Cursor *name)
{
    const char *text = (const char *) name->at;
    const gsize size = strnlen (text, MIN (n_left (name), LONGEST_NAME));
    const char *end;
    const gboolean is_utf8 = g_utf8_validate_len (text, size, &end) ||
                             (size == LONGEST_NAME && end + LONGEST_LETTER > text + size);
    g_autofree char *raw = g_strndup (text, is_utf8 ? (gsize) (end - text) : size);

    for (char *letter = raw; *letter; letter++)
        if (g_ascii_iscntrl (is_utf8 ? *letter : *letter & 0x7F))
            *letter = ' ';
    return g_convert (g_strstrip (raw), -1, "UTF-8", is_utf8 ? "UTF-8" : "ISO-8859-1", NULL, NULL,
                      NULL);
}

/* Some synthesizers have drums on other channels, and then only the name tells. */
static void
name_part (SongPart *part, const Cursor *name)
{
    part->name = name->at ? dup_name (name) : g_strdup ("");
    part->is_drums |= g_ascii_strcasecmp (part->name, "drums") == 0;
}

/* A chunk that claims more than the file has is accepted if its track ends properly. */
static gboolean
read_track (Reader *reader, Cursor chunk, gboolean is_cut, GError **error)
{
    Track track = { .cursor = chunk, .name = { chunk.at, chunk.at } };
    Song *song = reader->song;

    while (!track.has_ended && n_left (&track.cursor) > 0)
        if (!read_event (reader, &track, error))
            return FALSE;
    for (guint channel = 0; channel < N_CHANNELS; channel++) {
        end_all_notes (reader, &track, channel);
        if (track.parts[channel])
            name_part (&g_array_index (song->parts, SongPart, track.parts[channel] - 1),
                       &track.name);
    }
    return track.has_ended || !is_cut || refuse_damage (error);
}

static gboolean
read_chunks (Reader *reader, Cursor *file, GError **error)
{
    Cursor header;
    guint type, n_tracks, division;

    take_span (file, strlen ("MThd"));
    header = take_span (file, take_number (file, 4));
    type = take_number (&header, 2);
    n_tracks = take_number (&header, 2);
    division = take_number (&header, 2);

    /* With its top bit set, it is minus the frames in a second, and then the ticks in a frame. */
    reader->counts_seconds = division >= 0x8000;
    reader->song->ticks_per_beat =
        reader->counts_seconds ? (0x100 - (division >> 8)) * (division & 0xFF) / 2 : division;
    if (header.has_overrun || reader->song->ticks_per_beat == 0)
        return refuse_damage (error);
    while (n_tracks > 0 && !(type == 2 && reader->song->notes->len > 0)) {
        const gboolean is_track = starts_with (file, "MTrk");
        Cursor chunk;

        take_span (file, strlen ("MTrk"));
        chunk = take_span (file, take_number (file, 4));
        if (!is_track && file->has_overrun)
            return refuse_damage (error);
        if (is_track && !read_track (reader, chunk, file->has_overrun, error))
            return FALSE;
        n_tracks -= is_track;
    }
    reader->song->n_other_songs = n_tracks;
    return TRUE;
}

static int
compare_changes (gconstpointer a, gconstpointer b)
{
    return (int) ((const Change *) a)->tick - (int) ((const Change *) b)->tick;
}

static int
compare_notes (gconstpointer a, gconstpointer b)
{
    return (int) ((const SongNote *) a)->start - (int) ((const SongNote *) b)->start;
}

/* The value that is in force for the longest while notes play. @usual holds until the first change.
 * Returns how many values there are. */
static guint
find_longest (const Song *song, GArray *changes, guint usual, guint *longest)
{
    g_autoptr (GHashTable) totals = g_hash_table_new (NULL, NULL);
    const guint32 first = g_array_index (song->notes, SongNote, 0).start;
    const guint32 last = g_array_index (song->notes, SongNote, song->notes->len - 1).start + 1;
    Change now = { first, usual };
    guint most = 0;

    add_change (changes, last, usual);
    g_array_sort (changes, compare_changes);
    *longest = usual;
    for (guint i = 0; i < changes->len; i++) {
        const Change *next = &g_array_index (changes, Change, i);
        const guint32 until = CLAMP (next->tick, first, last);
        gpointer key = GUINT_TO_POINTER (now.value);
        const guint total = GPOINTER_TO_UINT (g_hash_table_lookup (totals, key)) + until - now.tick;

        if (total > 0)
            g_hash_table_insert (totals, key, GUINT_TO_POINTER (total));
        if (total > most) {
            most = total;
            *longest = now.value;
        }
        now = (Change){ until, next->value };
    }
    return g_hash_table_size (totals);
}

static void
clear_part (gpointer part)
{
    g_free (((SongPart *) part)->name);
}

Song *
song_read (GBytes *bytes, GError **error)
{
    g_autoptr (Song) song = g_new0 (Song, 1);
    g_autoptr (GArray) tempos = g_array_new (FALSE, FALSE, sizeof (Change));
    g_autoptr (GArray) metres = g_array_new (FALSE, FALSE, sizeof (Change));
    Reader reader = { .song = song, .tempos = tempos, .metres = metres };
    Cursor file = find_header (bytes);

    song->notes = g_array_new (FALSE, FALSE, sizeof (SongNote));
    song->parts = g_array_new (FALSE, FALSE, sizeof (SongPart));
    g_array_set_clear_func (song->parts, clear_part);
    memset (reader.volumes, USUAL_VOLUME, sizeof reader.volumes);
    if (!file.at) {
        fail (error, TILESPOOL_ERROR_INPUT, _ ("This is not a MIDI file"));
        return NULL;
    }
    if (!read_chunks (&reader, &file, error))
        return NULL;
    if (song->notes->len == 0) {
        fail (error, TILESPOOL_ERROR_INPUT, _ ("The MIDI file has no notes"));
        return NULL;
    }
    g_array_sort (song->notes, compare_notes);
    song->changes_tempo =
        find_longest (song, tempos, USUAL_BEAT_MICROSECONDS, &song->beat_microseconds) > 1;
    find_longest (song, metres, 4 * song->ticks_per_beat, &song->bar_ticks);
    return g_steal_pointer (&song);
}

void
song_free (Song *song)
{
    g_array_unref (song->notes);
    g_array_unref (song->parts);
    g_free (song);
}
