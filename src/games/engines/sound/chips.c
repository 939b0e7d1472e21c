#include "games/engines/sound/chips.h"

#include "games/engines/sound/packing.h"
#include "project/sound-effect.h"

#include <math.h>

#define IN_TUNE_CENTS 10
#define ROUGH_CENTS 20
#define NOTE_C3 48

/* As the players work a period out: from a table of one octave, halved for each above it. */
static double
find_cents_out (double periods_per_second, guint table_note, guint note)
{
    const double period = round (periods_per_second / note_hertz (table_note + note % 12));
    const double halved = round (ldexp (period, (int) table_note / 12 - (int) note / 12));

    return fabs (1200 * log2 (periods_per_second / halved / note_hertz (note)));
}

static NoteReach
find_reach (SoundChip chip, gboolean has_two_channels, guint note)
{
    double cents = 0;

    if (chip == CHIP_AY)
        cents = find_cents_out (AY_PERIODS_PER_SECOND, NOTE_LOWEST - 12, note);
    else if (!has_two_channels)
        cents = note < NOTE_C3 ? G_MAXDOUBLE : find_cents_out (PERIODS_PER_SECOND, NOTE_C3, note);
    if (cents <= IN_TUNE_CENTS)
        return REACH_IN_TUNE;
    return cents <= ROUGH_CENTS ? REACH_ROUGH : REACH_NONE;
}

NoteReach
chip_reach (SoundChip chip, const Tune *tune, Voice voice, guint note)
{
    NoteReach reach;

    if (tune->instruments[voice] == INSTRUMENT_DRUMS)
        return REACH_IN_TUNE;
    reach = find_reach (chip, voice == VOICE_MELODY, note);
    if (reach != REACH_IN_TUNE && voice == VOICE_BASS && !tune_uses_voice (tune, VOICE_HARMONY))
        return find_reach (chip, TRUE, note);
    return reach;
}

guint
chip_note_played (SoundChip chip, const Tune *tune, Voice voice, guint note)
{
    while (chip_reach (chip, tune, voice, note) == REACH_NONE)
        note = note < NOTE_C3 ? note + 12 : note - 12;
    return note;
}

gsize
chip_tune_size (SoundChip chip, const Tune *tune)
{
    g_autoptr (GByteArray) code = g_byte_array_new ();

    tune_pack (chip, tune, 0, 0, code);
    return code->len + sizeof (guint16); /* with its entry in the table of sounds */
}
