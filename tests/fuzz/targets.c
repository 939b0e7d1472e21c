#include "fuzz/targets.h"

#include "formats/disks.h"
#include "formats/importer.h"
#include "fuzz/input.h"
#include "fuzz/machines.h"
#include "link/image-file.h"
#include "link/own-program.h"
#include "link/symbols.h"
#include "play/input-script.h"
#include "play/replay.h"
#include "project/art-json.h"
#include "project/project-json.h"
#include "project/stamp.h"

/* A run is to go into reading. Using a large project would take most of it. */
#define MOST_LEVELS_USED 8

/* Reading the default art would take most of every run too, so that is done once. */
__typeof__ (art_new_default) __wrap_art_new_default, __real_art_new_default;

Art *
__wrap_art_new_default (const ArtKind *kind)
{
    static GHashTable *kept;

    if (!kept)
        kept = g_hash_table_new (NULL, NULL);
    if (!g_hash_table_contains (kept, kind))
        g_hash_table_insert (kept, (gpointer) kind, __real_art_new_default (kind));
    return art_copy (g_hash_table_lookup (kept, kind));
}

static const Game *
choose_game (Input *input)
{
    return game_list_kinds ()[input_choose (input, g_strv_length ((char **) game_list_kinds ()))];
}

static void
assert_explained (gconstpointer result, const GError *error)
{
    g_assert_true (!result != !error);
    g_assert_true (!error || g_utf8_validate (error->message, -1, NULL));
}

static void
assert_can_be_saved (const Project *project)
{
    g_autoptr (GError) error = NULL;
    g_autoptr (GBytes) saved = project_to_bytes (project);
    g_autoptr (Project) again = game_parse_project (saved, &error);

    g_assert_no_error (error);
    g_assert_true (project_equal (project, again));
}

/* One use in a run, as each takes far longer than the reading. */
static void
use_project (Input *input, const Project *project)
{
    const guint last = project_n_levels (project) - 1;

    switch (last < MOST_LEVELS_USED ? input_choose (input, 8) : 0) {
    case 1:
        assert_can_be_saved (project);
        break;
    case 2:
        g_ptr_array_unref (game_check_level (project, last));
        break;
    case 3:
        g_bytes_unref (link_preview (project, input_choose (input, N_TARGETS), last, NULL));
        break;
    default:
        link_measure (project, input_choose (input, N_TARGETS), &(ExportOptions){ 0 }, NULL);
    }
}

static void
read_project (Input *input)
{
    g_autoptr (GError) error = NULL;
    g_autoptr (Project) project = game_parse_project_at (input->first, INPUT_FOLDER "a", &error);

    assert_explained (project, error);
    if (!project)
        return;
    use_project (input, project);
    for (TargetId target = 0; target < N_TARGETS; target++)
        if (own_program_is_for (project, target))
            g_bytes_unref (own_program_preview (project, target, 0, NULL));
}

/* The small text formats: pasted tiles, replays, lists of levels, tile sizes, symbols and scripts
 * of keys. */
static void
read_snippets (Input *input)
{
    gsize size;
    const char *data = g_bytes_get_data (input->first, &size);
    g_autofree char *text = g_utf8_make_valid (size ? data : "", (gssize) size);
    g_autoptr (Project) project = game_new_project (choose_game (input), "");
    guint layer = 0, level;
    G_GNUC_UNUSED g_autoptr (Stamp) stamp =
        stamp_from_text (text, project_level (project, 0), &layer, NULL);
    G_GNUC_UNUSED g_autoptr (Route) route = replay_from_bytes (input->first, project, &level, NULL);
    G_GNUC_UNUSED g_autoptr (Playlist) levels = playlist_parse (text, PROJECT_MAX_LEVELS, NULL);
    g_autoptr (Symbols) symbols = symbols_parse (input->first, NULL);
    g_autoptr (InputScript) script =
        input_script_parse (input->first, machine_get (input_choose (input, N_MACHINES)), NULL);

    if (symbols)
        g_free (symbols_dup_name (symbols, symbol_at (symbols, 0)->address + 1));
    if (script)
        input_script_keys (script, 1);
    import_options_parse_layout (&(ImportOptions){ 0 }, &(TypedLayout){ .tile_size = text }, NULL);
    import_options_parse_layout (&(ImportOptions){ 0 }, &(TypedLayout){ .margin = text }, NULL);
    import_options_parse_layout (&(ImportOptions){ 0 }, &(TypedLayout){ .key_colour = text }, NULL);
}

static void
read_tape (Input *input)
{
    static const char *const names[] = { "a.tzx", "a.p81", "a.wav" };
    const char *path =
        input_add_file (input, names[input_choose (input, G_N_ELEMENTS (names))], input->first);
    g_autoptr (GError) error = NULL;
    MachineId machine;
    g_autoptr (GBytes) program = image_file_read (path, &machine, &error);

    assert_explained (program, error);
}

static ImportOptions
choose_options (Input *input, const Game *game)
{
    const Schema *schema = &game->schema;
    const guint n_codecs = g_strv_length ((char **) game->codecs);
    const guint codec = input_choose (input, n_codecs + 1);
    const ArtKind *art = schema->art[input_choose (input, N_ART_SETS)];
    const guint sheet = input_choose (input, art->n_sheets + 1);
    ImportOptions options = {
        .codec = codec < n_codecs ? game->codecs[codec]->key : NULL,
        .any_codec = codec == n_codecs,
        .sheet = sheet > 0 ? art->sheets[sheet - 1].key : NULL,
    };

    options.crop = input_choose (input, 2);
    options.take_art = input_choose (input, 2);
    options.tile_width = input_choose (input, 20);
    options.tile_height = options.tile_width ? 1 + input_choose (input, 20) : 0;
    return options;
}

/* The choices are the game, the route, the use of the result, and then the options. */
static void
import (Input *input, const Format *format, GBytes *bytes)
{
    enum {
        OF_KIND,
        INTO,
        GUESS_KIND,
        GUESS_FORMAT,
        N_ROUTES
    };
    const Game *game = choose_game (input);
    const guint route = input_choose (input, N_ROUTES);
    Input for_use = *input;
    g_autofree char *name =
        g_strconcat ("a.", route == GUESS_FORMAT ? "txt" : format->extensions[0], NULL);
    g_autoptr (Project) into = route == INTO ? game_new_project (game, "") : NULL;
    g_autoptr (Project) before = route == INTO ? game_new_project (game, "") : NULL;
    g_autoptr (GPtrArray) paths = g_ptr_array_new ();
    g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
    g_autoptr (GError) error = NULL;
    g_autoptr (Project) project = NULL;
    ImportOptions options;

    input->n_chosen += 2;
    options = choose_options (input, game);
    options.game = route == OF_KIND ? game : NULL;
    options.format = route == GUESS_FORMAT ? NULL : format;
    g_ptr_array_add (paths, (char *) input_add_file (input, name, bytes));
    for (guint i = 0; i < input->other_paths->len; i++)
        if (g_str_has_suffix (input->other_paths->pdata[i], name + 1))
            g_ptr_array_add (paths, input->other_paths->pdata[i]);
    g_ptr_array_add (paths, NULL);

    project = import_files (into, "", (const char *const *) paths->pdata, &options, notes, &error);
    assert_explained (project, error);
    for (guint i = 0; i < notes->len; i++)
        g_assert_true (g_utf8_validate (notes->pdata[i], -1, NULL));
    g_assert_true (!into || project_equal (into, before));
    if (project)
        use_project (&for_use, project);
}

/* A disk has an exact size, so the file is only its sectors of levels. They may be repeated. */
static void
import_disk (Input *input)
{
    static const struct {
        const Format *format;
        gsize size, start;
    } disks[] = { { &dsk_format, 143360, 0x3000 },
                  { &d64_format, 174848, 0x2A01 },
                  { &d64_format, 197376, 0x2A01 },
                  { &dsk_format, 0x3000, 0 } };
    const guint kind = input_choose (input, G_N_ELEMENTS (disks));
    const gboolean repeats = input_choose (input, 2);
    gsize size;
    const guint8 *sectors = g_bytes_get_data (input->first, &size);
    guint8 *image = g_malloc0 (disks[kind].size);
    g_autoptr (GBytes) disk = g_bytes_new_take (image, disks[kind].size);

    for (gsize at = disks[kind].start; size > 0 && at < disks[kind].size; at += size) {
        memcpy (image + at, sectors, MIN (size, disks[kind].size - at));
        if (!repeats)
            break;
    }
    import (input, disks[kind].format, disk);
}

static const struct {
    const char *name;
    void (*run) (Input *input);
} others[] = {
    { "project", read_project }, { "snippets", read_snippets }, { "tapes", read_tape },
    { "disks", import_disk },    { "zx81", fuzz_zx81 },         { "5200", fuzz_a5200 },
    { "xex", fuzz_xex },
};

GStrv
fuzz_dup_targets (void)
{
    g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

    for (guint i = 0; i < G_N_ELEMENTS (others); i++)
        g_strv_builder_add (names, others[i].name);
    for (const Format *const *format = format_list (); *format; format++)
        if ((*format)->read && *format != &dsk_format && *format != &d64_format)
            g_strv_builder_add (names, (*format)->key);
    return g_strv_builder_end (names);
}

void
fuzz_run (const char *target, GBytes *bytes)
{
    g_autoptr (Input) input = input_new (bytes);

    for (guint i = 0; i < G_N_ELEMENTS (others); i++)
        if (g_str_equal (target, others[i].name)) {
            others[i].run (input);
            return;
        }
    import (input, format_choose (target, NULL, NULL), input->first);
}
