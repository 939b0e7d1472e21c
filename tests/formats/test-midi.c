/* Arranging songs as tunes. test_midi.py checks the file's forms, and what the command says. */
#include "base/bytes.h"
#include "formats/importer.h"
#include "formats/midi/midi.h"
#include "games/engines/sound/chips.h"
#include "project/project-json.h"
#include "project/soundtrack.h"

#define BEAT 48 /* ticks */
#define DRUMS 9

typedef struct {
    guint tick;
    guint8 message[3];
} Event;

static GArray *
events_new (void)
{
    return g_array_new (FALSE, FALSE, sizeof (Event));
}

static void
add_note (GArray *events, guint channel, guint pitch, guint start, guint end)
{
    const Event pair[] = { { start, { 0x90 | channel, pitch, 100 } },
                           { end, { 0x80 | channel, pitch, 0 } } };

    g_array_append_vals (events, pair, 2);
}

/* @notes is as in "C4 E4 G4". Each lasts for @ticks. */
static void
add_line (GArray *events, guint channel, guint start, guint ticks, const char *notes)
{
    for (; *notes; start += ticks) {
        add_note (events, channel, note_parse (&notes), start, start + ticks);
        notes += *notes == ' ';
    }
}

static int
compare_events (gconstpointer first, gconstpointer second)
{
    const Event *a = first, *b = second;

    return a->tick != b->tick ? (int) a->tick - (int) b->tick : a->message[0] - b->message[0];
}

/* A file of type 0, at 120 beats a minute. */
static GByteArray *
write_file (GArray *events)
{
    static const guint8 start[] = "MThd\0\0\0\6\0\0\0\1\0\x30MTrk\0\0\0";
    GByteArray *file = g_byte_array_append (g_byte_array_new (), start, sizeof start);
    guint tick = 0;
    guint32 size;

    g_array_sort (events, compare_events);
    for (guint i = 0; i < events->len; i++) {
        const Event *event = &g_array_index (events, Event, i);

        append_byte (file, 0x80 | (event->tick - tick) >> 7);
        append_byte (file, (event->tick - tick) & 0x7F);
        g_byte_array_append (file, event->message, sizeof event->message);
        tick = event->tick;
    }
    size = GUINT32_TO_BE (file->len - sizeof start);
    memcpy (file->data + sizeof start - sizeof size, &size, sizeof size);
    return file;
}

static Project *
new_project (void)
{
    return game_new_project (game_list ()[0], "");
}

static Tune
arrange (GArray *events)
{
    g_autoptr (GBytes) bytes = g_byte_array_free_to_bytes (write_file (events));
    g_autoptr (Project) empty = new_project ();
    g_autoptr (Project) project = project_copy (empty);
    const ImportOptions options = { 0 };
    g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
    Import import = { .project = project, .options = &options, .path = "a.mid", .notes = notes };

    g_assert_true (midi_format.read (&import, bytes, NULL));
    return *import_find_tune (empty, project);
}

/* A dash is a held note, and a dot is a rest. */
static void
assert_voice (const Tune *tune, Voice voice, const char *expected)
{
    g_autoptr (GString) text = g_string_new (NULL);

    for (guint step = 0; step < tune_length (tune); step++) {
        const guint note = tune_note_at (tune, voice, step);

        if (note > NOTE_HOLD)
            g_string_append_printf (text, " %s", note_to_text (note).text);
        else
            g_string_append_c (text, note == NOTE_HOLD ? '-' : '.');
    }
    g_assert_cmpstr (g_strchug (text->str), ==, expected);
}

static void
test_parts_find_their_voices (void)
{
    g_autoptr (GArray) events = events_new ();
    Tune tune;

    add_line (events, 0, 0, 2 * BEAT, "C2 G2");
    add_line (events, 1, 0, 4 * BEAT, "E4");
    add_line (events, 1, 0, 4 * BEAT, "G4");
    add_line (events, 2, 0, BEAT / 2, "C6 C6 C6 C6 C6 C6 C6 C6");
    add_line (events, 2, 0, BEAT / 2, "G6 G6 G6 G6 G6 G6 G6 G6");
    add_line (events, 3, 0, BEAT, "C5 D5 E5 F5");
    add_line (events, 4, 0, BEAT, "C4 D4 E4 F4"); /* the melody again */
    add_line (events, DRUMS, 0, BEAT, "C2 D2 C2 D2");
    tune = arrange (events);
    g_assert_cmpuint (tune.tempo, ==, 120);
    g_assert_cmpuint (tune.steps_per_beat, ==, 2);
    assert_voice (&tune, VOICE_MELODY, "C5- D5- E5- F5-");
    assert_voice (&tune, VOICE_HARMONY, "G4-------");
    assert_voice (&tune, VOICE_BASS, "C3--- G3---");
}

static void
test_one_piano_gives_three_voices (void)
{
    g_autoptr (GArray) events = events_new ();
    Tune tune;

    add_line (events, 0, 0, 2 * BEAT, "G5 F5");
    add_line (events, 0, 0, BEAT, "E4 G4 D4 G4");
    add_line (events, 0, 0, 2 * BEAT, "C3 D3");
    tune = arrange (events);
    assert_voice (&tune, VOICE_MELODY, "G5--- F5---");
    assert_voice (&tune, VOICE_HARMONY, "E4- G4- D4- G4-");
    assert_voice (&tune, VOICE_BASS, "C3--- D3---");
}

static void
test_drums_take_a_spare_voice (void)
{
    g_autoptr (GArray) events = events_new ();
    Tune tune;

    add_line (events, 0, 0, BEAT, "C5 D5 E5 F5");
    add_line (events, DRUMS, 0, BEAT, "C2 D2 F#2 D2");
    add_line (events, DRUMS, 0, BEAT, "F#2 F#2");
    tune = arrange (events);
    g_assert_cmpint (tune.instruments[VOICE_HARMONY], ==, INSTRUMENT_DRUMS);
    assert_voice (&tune, VOICE_HARMONY, "C3- E4- C5- E4-");
}

static void
test_loose_playing_is_put_in_time (void)
{
    static const int lateness[] = { 2, -2, 1, -1, 0, 2 };
    g_autoptr (GArray) events = events_new ();
    Tune tune;

    /* Triplets, after two silent bars. */
    for (guint i = 0; i < 12; i++) {
        const guint start = 8 * BEAT + i * BEAT / 3 + lateness[i % G_N_ELEMENTS (lateness)];

        add_note (events, 0, 72 + i % 3, start, start + BEAT / 4);
    }
    tune = arrange (events);
    g_assert_cmpuint (tune.steps_per_beat, ==, 3);
    assert_voice (&tune, VOICE_MELODY, "C5 C#5 D5 C5 C#5 D5 C5 C#5 D5 C5 C#5 D5");
}

static void
test_repeats_share_a_pattern (void)
{
    static const char *const phrases[] = { "C5 D5 E5 F5 G5 A5 G5 E5", "F5 E5 D5 C5 B4 C5 D5 G5" };
    static const guint8 order[] = { 0, 0, 1, 0 };
    g_autoptr (GArray) events = events_new ();
    Tune tune;

    for (guint i = 0; i < G_N_ELEMENTS (order); i++)
        add_line (events, 0, i * 8 * BEAT, BEAT, phrases[order[i]]);
    tune = arrange (events);
    g_assert_cmpuint (tune.n_patterns, ==, 2);
    g_assert_cmpmem (tune.order, tune.order_length, order, sizeof order);
    g_assert_cmpint (tune.loop, ==, 0);
}

static GArray *
new_random_song (GRand *random, guint n_notes)
{
    GArray *events = events_new ();

    for (guint i = 0, tick = 0; i < n_notes; i++) {
        tick += g_rand_int_range (random, 0, BEAT);
        add_note (events, g_rand_int_range (random, 0, 5), g_rand_int_range (random, 0, 128), tick,
                  tick + g_rand_int_range (random, 1, 6 * BEAT));
    }
    return events;
}

static void
test_every_note_is_within_reach (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (1);

    for (guint n_notes = 1; n_notes < 10000; n_notes *= 3) {
        g_autoptr (GArray) events = new_random_song (random, n_notes);
        const Tune tune = arrange (events);

        for (guint step = 0; step < tune_length (&tune); step++)
            for (Voice voice = 0; voice < N_VOICES; voice++) {
                const guint note = tune_note_at (&tune, voice, step);

                for (SoundChip chip = 0; chip < N_CHIPS && note > NOTE_HOLD; chip++)
                    g_assert_cmpint (chip_reach (chip, &tune, voice, note), !=, REACH_NONE);
            }
    }
}

static void
test_damage_is_explained_or_harmless (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (2);
    g_autoptr (Project) empty = new_project ();
    g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
    const ImportOptions options = { 0 };

    for (guint i = 0; i < 100; i++) {
        g_autoptr (GArray) events = new_random_song (random, 6);
        GByteArray *file = write_file (events);
        g_autoptr (GBytes) bytes = NULL;
        g_autoptr (GBytes) saved = NULL;
        g_autoptr (Project) project = project_copy (empty);
        g_autoptr (Project) again = NULL;
        g_autoptr (GError) error = NULL;
        Import import = { .project = project, .options = &options, .path = "a", .notes = notes };

        file->data[g_rand_int_range (random, 0, (int) file->len)] = g_rand_int (random);
        bytes = g_byte_array_free_to_bytes (file);
        if (!midi_format.read (&import, bytes, &error)) {
            g_assert_nonnull (error);
            g_assert_true (project_equal (project, empty));
            continue;
        }
        saved = project_to_bytes (project);
        again = game_parse_project (saved, &error);
        g_assert_no_error (error);
        g_assert_true (project_equal (project, again));
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/midi/parts-find-their-voices", test_parts_find_their_voices);
    g_test_add_func ("/midi/one-piano-gives-three-voices", test_one_piano_gives_three_voices);
    g_test_add_func ("/midi/drums-take-a-spare-voice", test_drums_take_a_spare_voice);
    g_test_add_func ("/midi/loose-playing-is-put-in-time", test_loose_playing_is_put_in_time);
    g_test_add_func ("/midi/repeats-share-a-pattern", test_repeats_share_a_pattern);
    g_test_add_func ("/midi/every-note-is-within-reach", test_every_note_is_within_reach);
    g_test_add_func ("/midi/damage-is-explained-or-harmless", test_damage_is_explained_or_harmless);
    return g_test_run ();
}
