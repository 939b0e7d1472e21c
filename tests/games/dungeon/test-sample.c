/* The sample adventure. */
#include "base/resource.h"
#include "games/solving/clear-check.h"
#include "link/link.h"
#include "project/project-json.h"
#include "support/adventures.h"
#include "support/dungeon-lockstep.h"

#define LEAST_ROOMS 36
#define LEAST_CHARACTERS 2000
#define LEAST_SECONDS (5 * 60)
#define ENDING_FRAMES 300

static Project *sample;
static Clearance *clearance;

static void
test_is_as_saved (void)
{
    g_autoptr (GBytes) shipped = resource_bytes (dungeon_game.sample);
    g_autoptr (GBytes) saved = project_to_bytes (sample);

    g_assert_true (g_bytes_equal (shipped, saved));
}

static guint
count_text (const GPtrArray *records, GHashTable *kinds)
{
    guint count = 0;

    for (guint i = 0; i < records->len; i++) {
        const Record *record = records->pdata[i];

        g_hash_table_add (kinds, (gpointer) record->kind);
        for (guint property = 0; property < record->kind->n_properties; property++)
            if (record->values[property].text && record_has_value (record, property))
                count += g_utf8_strlen (record->values[property].text, -1);
    }
    return count;
}

static void
test_has_everything (void)
{
    g_autoptr (GHashTable) kinds = g_hash_table_new (NULL, NULL);
    g_autoptr (GPtrArray) items = project_list_collection (sample, &item_kind);
    guint n_characters = count_text (sample->collections, kinds), effects = 1 << EFFECT_KEY;

    for (guint i = 0; i < project_n_levels (sample); i++)
        n_characters += count_text (project_level (sample, i)->objects, kinds);
    for (guint i = 0; i < items->len; i++)
        effects |= 1 << record_value (items->pdata[i], ITEM_EFFECT);
    for (const RecordKind *const *kind = dungeon_things; *kind; kind++)
        g_assert_true (g_hash_table_contains (kinds, *kind));
    g_assert_cmphex (effects, ==, (2 << EFFECT_CONTAINER) - 1);
    g_assert_cmpuint (project_n_levels (sample), >=, LEAST_ROOMS);
    g_assert_cmpuint (n_characters, >=, LEAST_CHARACTERS);
}

static void
test_is_proved (void)
{
    g_autoptr (GPtrArray) problems = game_check_levels (sample);

    for (guint i = 0; i < problems->len; i++)
        g_assert_cmpuint (((GPtrArray *) problems->pdata[i])->len, ==, 0);
    g_assert_cmpint (clearance->verdict, ==, VERDICT_WON);
    g_assert_cmpuint (clearance->dead_ends->len, ==, 0);
    g_assert_cmpfloat (clearance->trace->seconds, >, LEAST_SECONDS);
}

static void
test_export_is_won (gconstpointer data)
{
    const Rig *rig = data;
    Coverage coverage = { 0 };
    g_autoptr (Emulator) emulator =
        dungeon_export_in_lockstep (rig, sample, NULL, clearance->route, &coverage);

    g_test_message ("%u ticks, at worst %.0f ms late, and %.0f ms to change rooms",
                    coverage.n_ticks, coverage.lateness * 1000, coverage.longest_stop * 1000);
    g_assert_cmphex (coverage.outcomes, ==, 1 << OUTCOME_WON);
    g_assert_cmpfloat (coverage.lateness, <, MOST_LATENESS_SECONDS);
    g_assert_cmpfloat (coverage.longest_stop, <, MOST_ROOM_CHANGE_SECONDS);
    g_assert_true (emulator_run_to (emulator, 0, rig->ending, ENDING_FRAMES));
}

int
main (int argc, char **argv)
{
    g_autoptr (Project) project = game_new_sample (&dungeon_game);
    g_autoptr (Clearance) found = clear_check (project, 0, &(ClearOptions){ .seconds = G_MAXINT });

    sample = project;
    clearance = found;
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/dungeon/sample/as-saved", test_is_as_saved);
    g_test_add_func ("/dungeon/sample/everything", test_has_everything);
    g_test_add_func ("/dungeon/sample/proved", test_is_proved);
    dungeon_lockstep_add_test ("sample", test_export_is_won);
    return g_test_run ();
}
