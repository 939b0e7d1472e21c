#include "games/game.h"

static void
test_notation (void)
{
    static const SoundStep expected[] = {
        { 2, 73, 0, WAVE_PURE, 9, TRUE },
        { 24, 122, 0, WAVE_PURE, 5, TRUE },
        { 8, 30, -2, WAVE_NOISE, 5, FALSE },
    };
    g_autoptr (GArray) steps = sound_parse_steps ("A4:2 x8 v5 C4:3 noise hold 30-2:1");

    g_assert_cmpmem (steps->data, steps->len * sizeof (SoundStep), expected, sizeof expected);
    for (const char *const *bad =
             (const char *const[]){ "A4", "A4:", "H4:1", "v5x", "A4:1,", "loud", NULL };
         *bad; bad++)
        g_assert_null (sound_parse_steps (*bad));
}

static guint
count_voices (const Sound *sound)
{
    guint count = 0;

    for (guint voice = 0; voice < N_VOICES; voice++)
        count += sound->voices[voice] != NULL;
    return count;
}

static void
test_each_game_has_its_sounds (void)
{
    for (const Game *const *game = game_list (); *game; game++) {
        Sound *sounds = sounds_load ((*game)->sounds);

        for (guint i = 0; i < N_SOUNDS; i++)
            if (i < FIRST_EVENT_SOUND ? i != SOUND_READY : (*game)->sounds->keys[i] != NULL)
                g_assert_cmpuint (count_voices (&sounds[i]), >, 0);
        sounds_free (sounds);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/sounds/notation", test_notation);
    g_test_add_func ("/sounds/each-game", test_each_game_has_its_sounds);
    return g_test_run ();
}
