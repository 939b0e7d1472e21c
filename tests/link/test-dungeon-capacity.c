/* Other people's rooms, each with a key and six monsters, on both machines. */
#include "formats/format.h"
#include "formats/importer.h"
#include "link/link.h"
#include "support/dungeon-levels.h"
#include "support/reference.h"

#define LEAST_ROOMS 64

static void
test_corpus_fits (gconstpointer target)
{
    g_autoptr (GBytes) file = reference_data ("dungeon/rooms.txt");
    g_autoptr (Project) project = project_new (&dungeon_game.schema, "Corpus");
    g_autoptr (GError) error = NULL;

    if (!file)
        return;
    import_bytes (format_choose ("txt", NULL, NULL), project, file, NULL, &error);
    g_assert_no_error (error);
    for (guint room = 0; room < project_n_levels (project); room++)
        for (int i = 0; i <= DUNGEON_MAX_MONSTERS; i++)
            dungeon_put (project, room, (Cell){ 4 + i, 2 }, i ? OBJECT_BOSS + i : OBJECT_KEY);
    for (guint first = 0; first + DUNGEON_MAX_ROOMS <= project_n_levels (project); first += 110) {
        g_autoptr (Playlist) rooms = playlist_new_range (first, DUNGEON_MAX_ROOMS);
        Budget budget = link_budget (project, GPOINTER_TO_INT (target), rooms, &zx0_codec);

        g_test_message ("Of %zu bytes the engine takes %zu, and 128 rooms %zu; %u fit",
                        budget.capacity, budget.engine, budget.levels, budget.n_fitting);
        g_assert_cmpuint (budget.n_fitting, >=, LEAST_ROOMS);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_data_func ("/dungeon/zx81/corpus-fits", GINT_TO_POINTER (TARGET_ZX81),
                          test_corpus_fits);
    g_test_add_data_func ("/dungeon/5200/corpus-fits", GINT_TO_POINTER (TARGET_A5200),
                          test_corpus_fits);
    return g_test_run ();
}
