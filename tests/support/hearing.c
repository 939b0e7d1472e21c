#include "support/hearing.h"

#include "project/tune-json.h"

#include <math.h>

#define QUIET 200
#define AUDIBLE_NOTE 900

Tune *
tune_of_notes (guint tempo, guint n_steps, const char *melody, const char *harmony,
               const char *bass)
{
    g_autofree char *text = g_strdup_printf (
        "{ \"name\": \"Test\", \"tempo\": %u, \"steps\": %u, \"order\": \"A\","
        "\"melody\": \"organ v8\", \"harmony\": \"organ v8\", \"bass\": \"organ v8\","
        "\"patterns\": { \"A\": { \"melody\": \"%s\", \"harmony\": \"%s\", \"bass\": \"%s\" } } }",
        tempo, n_steps, melody ? melody : "", harmony ? harmony : "", bass ? bass : "");
    g_autoptr (json_object) object = json_tokener_parse (text);
    g_autoptr (GError) error = NULL;
    Tune *tune = g_new (Tune, 1);

    tune_read_json (tune, object, &error);
    g_assert_no_error (error);
    return tune;
}

GArray *
recording_empty (void)
{
    return g_array_new (FALSE, FALSE, sizeof (gint16));
}

void
record_machine (Emulator *emulator, Controls controls, double seconds, GArray *samples)
{
    for (const guint end = samples->len + (guint) (seconds * MACHINE_SAMPLE_RATE);
         samples->len < end;) {
        gsize count;
        const gint16 *frame;

        emulator_run_frame (emulator, controls);
        frame = emulator->machine->sound (emulator->state, &count);
        g_array_append_vals (samples, frame, count);
    }
}

GArray *
record_listener (Listener *listener, double seconds)
{
    GArray *samples = recording_empty ();
    const gint16 *frame;
    gsize count;

    while (samples->len < seconds * MACHINE_SAMPLE_RATE &&
           (frame = listener_next (listener, &count)))
        g_array_append_vals (samples, frame, count);
    listener_free (listener);
    return samples;
}

double
find_sound (const GArray *samples, gboolean is_last)
{
    for (guint i = 0; i < samples->len; i++) {
        const guint at = is_last ? samples->len - 1 - i : i;

        if (ABS (g_array_index (samples, gint16, at)) > QUIET)
            return (double) at / MACHINE_SAMPLE_RATE;
    }
    return -1;
}

/* Goertzel's filter, under a window that keeps other notes out. */
double
strength_at (const GArray *samples, double from, double length, double hertz)
{
    const guint first = (guint) (from * MACHINE_SAMPLE_RATE);
    const guint count = (guint) (length * MACHINE_SAMPLE_RATE);
    const double factor = 2 * cos (2 * G_PI * hertz / MACHINE_SAMPLE_RATE);
    double last = 0, before = 0;

    g_assert_cmpuint (first + count, <=, samples->len);
    for (guint i = 0; i < count; i++) {
        const double share = (double) i / count;
        const double next = g_array_index (samples, gint16, first + i) * 6 * share * (1 - share) +
                            factor * last - before;

        before = last;
        last = next;
    }
    return 2 * sqrt (fabs (last * last + before * before - factor * last * before)) / count;
}

gboolean
hears_note (const GArray *samples, double from, double length, guint note)
{
    return strength_at (samples, from, length, note_hertz (note)) > AUDIBLE_NOTE;
}

double
cents_from_note (const GArray *samples, double from, double length, guint note)
{
    double best = 0, strongest = -1;

    for (int stride = 10; stride > 0; stride /= 10) {
        const double centre = best;

        for (int offset = -10; offset <= 10; offset++) {
            const double cents = centre + offset * stride;
            const double strength =
                strength_at (samples, from, length, note_hertz (note) * exp2 (cents / 1200));

            best = strength > strongest ? cents : best;
            strongest = MAX (strength, strongest);
        }
    }
    return best;
}
