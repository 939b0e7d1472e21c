#include "link/program-choice.h"

#include "base/error.h"
#include "link/held-levels.h"
#include "link/own-program.h"
#include "link/program-place.h"
#include "link/symbols.h"
#include "link/tables.h"

#include <glib/gi18n-lib.h>

G_STATIC_ASSERT (MOST_OWN_PROGRAMS == N_TARGETS);

static void
find_symbols (OwnProgram *program)
{
    static const char *const extensions[] = { "sym", "lbl", "lab", "labels", "dbg", "map" };
    const char *dot = strrchr (program->file, '.');

    for (guint i = 0; dot && !*program->symbols && i < G_N_ELEMENTS (extensions); i++) {
        g_autofree char *path =
            g_strdup_printf ("%.*s.%s", (int) (dot - program->file), program->file, extensions[i]);
        g_autoptr (Symbols) symbols = symbols_load (path, NULL);

        if (symbols)
            export_setting_set (&program->symbols, path);
    }
}

static ProgramPlace *
find_place (OwnProgram *program, GError **error)
{
    g_autoptr (GError) cause = NULL;
    ProgramPlace *place = program_place_find (program, &cause);

    if (place)
        return place;
    if (*program->symbols && g_error_matches (cause, TILESPOOL_ERROR, TILESPOOL_ERROR_USAGE)) {
        export_setting_set (&program->label, USUAL_LABEL);
        return program_place_find (program, error);
    }
    g_propagate_error (error, g_steal_pointer (&cause));
    return NULL;
}

/* Other bytes may decode by chance, so the project's own levels count for most, and then those
 * that the program has pointers to. */
static guint
weigh_codec (const Project *project, const ProgramPlace *place, const Codec *codec)
{
    g_autoptr (Playlist) levels = playlist_new_range (0, project_n_levels (project));
    g_autoptr (Table) table = table_new (&level_table, project, levels, codec);
    g_auto (HeldLevels) held = held_levels_read (&place->image, place->address,
                                                 place->address + place->room, project, codec);

    if (table->bytes->len <= place->room &&
        memcmp (program_image_at (&place->image, place->address), table->bytes->data,
                table->bytes->len) == 0)
        return G_MAXUINT;
    return references_longest_table (&place->image, held.starts);
}

static const Codec *
find_codec (const Project *project, const ProgramPlace *place)
{
    const Game *game = game_of (project->schema);
    const Codec *best = game_codec_or_default (game, NULL);
    guint most = weigh_codec (project, place, best);

    for (const Codec *const *codec = game->codecs; *codec && most < G_MAXUINT; codec++) {
        const guint weight = weigh_codec (project, place, *codec);

        if (weight > most) {
            most = weight;
            best = *codec;
        }
    }
    return best;
}

static gboolean
complete (OwnProgram *program, const Project *project, MachineId *machine, GError **error)
{
    g_autoptr (ProgramPlace) place = NULL;
    g_autoptr (Symbols) symbols = NULL;
    const Codec *codec;

    if (program->address && !program->room)
        return fail (error, TILESPOOL_ERROR_USAGE,
                     _ ("With an address, give the space for the levels too"));
    symbols = *program->symbols ? symbols_load (program->symbols, error) : NULL;
    if (*program->symbols && !symbols)
        return FALSE;
    find_symbols (program);
    if (!(place = find_place (program, error)))
        return FALSE;
    codec = *program->codec ? game_find_codec (game_of (project->schema), program->codec, error)
                            : find_codec (project, place);
    if (!codec)
        return FALSE;
    export_setting_set (&program->codec, codec->key);
    *machine = place->machine;
    return TRUE;
}

gboolean
program_choose (Project *project, const OwnProgram *wanted, MachineId *machine, GError **error)
{
    OwnProgram *programs = project->exporting.programs;
    ExportSettings draft;
    gboolean is_sound;

    export_settings_init (&draft);
    own_program_assign (draft.programs, wanted);
    is_sound = complete (draft.programs, project, machine, error);
    if (is_sound) {
        program_forget (project, target_for_machine (*machine));
        while (*programs->file && programs < &project->exporting.programs[MOST_OWN_PROGRAMS - 1])
            programs++;
        own_program_assign (programs, draft.programs);
    }
    export_settings_clear (&draft);
    return is_sound;
}

/* The rest move up, as they would if the project were saved and opened. */
void
program_forget (Project *project, TargetId target)
{
    OwnProgram *programs = project->exporting.programs;
    const OwnProgram *found;

    while ((found = own_program_for (project, target)))
        for (guint i = found - programs; i < MOST_OWN_PROGRAMS; i++)
            own_program_assign (&programs[i],
                                i + 1 < MOST_OWN_PROGRAMS ? &programs[i + 1] : &(OwnProgram){ 0 });
}

gboolean
program_parse_number (const char *text, guint *number, GError **error)
{
    g_autofree char *lower = g_strstrip (g_ascii_strdown (text, -1));
    gsize prefix = g_str_has_prefix (lower, "0x") ? 2 : *lower == '$';
    gboolean has_suffix = g_str_has_suffix (lower, "h");
    g_autofree char *digits = g_strndup (lower + prefix, strlen (lower + prefix) - has_suffix);
    guint64 value;

    if (!g_ascii_string_to_unsigned (digits, prefix || has_suffix ? 16 : 10, 1, G_MAXUINT16, &value,
                                     NULL))
        return fail (error, TILESPOOL_ERROR_USAGE,
                     _ ("Enter a number from 1 to 65535, written as 24576, $6000 or 6000h"));
    *number = value;
    return TRUE;
}
