#include "link/own-program.h"

#include "base/error.h"
#include "base/files.h"
#include "link/fitting.h"
#include "link/image-file.h"
#include "link/patch.h"
#include "link/tables.h"
#include "machines/a5200/cartridge.h"
#include "machines/a5200/runtime/rom.h"
#include "machines/zx81/program.h"

#include <glib/gi18n-lib.h>

gboolean
own_program_is_for (const Project *project, TargetId target)
{
    const char *file = project->exporting.program.file;
    MachineId its_machine;

    /* A file of unknown type counts for every target, so that its error is always reported. */
    return *file && (!image_file_find_machine (file, &its_machine, NULL) ||
                     its_machine == target_get (target)->machine);
}

static GBytes *
read_cartridge (GBytes *file, GError **error)
{
    g_autofree guint8 *window = g_malloc (A5200_CARTRIDGE_SIZE);

    if (!a5200_cartridge_read (file, window, error))
        return NULL;
    return g_bytes_new_take (g_steal_pointer (&window), A5200_CARTRIDGE_SIZE);
}

static const struct {
    GBytes *(*read) (GBytes *file, GError **error);
    guint origin;
    guint first_usable;
    guint tail_size; /* what the firmware needs at the end */
} shapes[N_MACHINES] = {
    [MACHINE_ZX81] = { zx81_program_from_p, ZX81_PROGRAM_ADDRESS, ZX81_FIRST_LINE_ADDRESS, 1 },
    [MACHINE_A5200] = { read_cartridge, A5200_CARTRIDGE_ADDRESS, A5200_CARTRIDGE_ADDRESS,
                        A5200_CARTRIDGE_SIZE - A5200_ROM_CAPACITY },
};

static GBytes *
read_program (const OwnProgram *program, MachineId *machine, GError **error)
{
    g_autoptr (GBytes) file = NULL;
    g_autoptr (GBytes) image = NULL;
    g_autoptr (GError) unknown = NULL;
    guint end;

    /* The path comes from a project file, so it is untrusted: reading a pipe could hang. */
    if (!g_file_test (program->file, G_FILE_TEST_IS_REGULAR)) {
        fail (error, TILESPOOL_ERROR_INPUT, _ ("The project’s own program is not there"));
    } else if (!image_file_find_machine (program->file, machine, &unknown)) {
        fail (error, TILESPOOL_ERROR_INPUT, "%s", unknown->message);
        return NULL;
    } else if (!(file = image_file_read (program->file, machine, error))) {
        return NULL;
    } else if ((image = shapes[*machine].read (file, error))) {
        end = shapes[*machine].origin + g_bytes_get_size (image) - shapes[*machine].tail_size;
        if (program->address >= shapes[*machine].first_usable &&
            program->address + program->room <= end)
            return g_steal_pointer (&image);
        fail (error, TILESPOOL_ERROR_INPUT,
              _ ("The levels are to have %u bytes from $%04X, but they must lie between $%04X and "
                 "$%04X"),
              program->room, program->address, shapes[*machine].first_usable, end - 1);
    }
    file_blame (program->file, error);
    return NULL;
}

gboolean
own_program_check (const OwnProgram *program, MachineId *machine, GError **error)
{
    g_autoptr (GBytes) image = read_program (program, machine, error);

    return image != NULL;
}

static const Codec *
choose_codec (const Project *project, const ExportOptions *options)
{
    const Game *game = game_of (project->schema);

    if (options->codec)
        return options->codec;
    return game_codec_or_default (game,
                                  game_find_codec (game, project->exporting.program.codec, NULL));
}

static gboolean
levels_fit (Playlist *levels, gconstpointer data)
{
    const Table *all = data;
    g_autoptr (Table) table = table_new (&level_table, all->project, levels, all->codec);

    return table->bytes->len <= all->project->exporting.program.room;
}

static Budget
measure (const Table *table)
{
    Budget budget = { .capacity = table->project->exporting.program.room,
                      .levels = table->bytes->len,
                      .tables = table_part (table, 0)->offset,
                      .codec = table->codec };
    guint *count = &budget.n_fitting;

    for (guint i = 0; i < table->parts->len; i++)
        *count += table_part (table, i)->offset + table_part_size (table, i) <= budget.capacity;

    /* Fewer levels give the codec different tables, so count by trial. */
    if (*count < table->parts->len && table->codec->pack_set)
        *count = count_fitting_levels (table->levels, *count, levels_fit, table);
    return budget;
}

Budget
own_program_measure (const Project *project, const ExportOptions *options, GArray *level_sizes)
{
    g_autoptr (Playlist) levels = playlist_or_all (options->levels, project_n_levels (project));
    g_autoptr (Table) table =
        table_new (&level_table, project, levels, choose_codec (project, options));

    for (guint i = 0; level_sizes && i < levels->len; i++)
        g_array_append_vals (level_sizes, &(gsize){ table_part_size (table, i) }, 1);
    return measure (table);
}

GBytes *
own_program_patch (const Project *project, const ExportOptions *options, GError **error)
{
    const OwnProgram *program = &project->exporting.program;
    g_autoptr (Playlist) levels = playlist_or_all (options->levels, project_n_levels (project));
    g_autoptr (Table) table =
        table_new (&level_table, project, levels, choose_codec (project, options));
    Budget budget = measure (table);
    MachineId machine;
    GBytes *image;
    g_autoptr (GByteArray) patched = NULL;

    if (budget.n_fitting < levels->len) {
        g_autofree char *name = g_filename_display_basename (program->file);
        g_autofree char *cause =
            g_strdup_printf (ngettext ("The levels are %zu byte too big for their room in “%s”.",
                                       "The levels are %zu bytes too big for their room in “%s”.",
                                       budget.levels - budget.capacity),
                             budget.levels - budget.capacity, name);

        refuse_levels (cause, levels, budget.n_fitting, error);
        return NULL;
    }
    if (!(image = read_program (program, &machine, error)))
        return NULL;
    patched = g_bytes_unref_to_array (image);
    if (!patch_levels (&(ProgramImage){ target_get (target_for_machine (machine))->cpu,
                                        patched->data, shapes[machine].origin,
                                        shapes[machine].origin + patched->len },
                       table, error)) {
        file_blame (program->file, error);
        return NULL;
    }
    return g_byte_array_free_to_bytes (g_steal_pointer (&patched));
}

GBytes *
own_program_preview (const Project *project, guint level, GError **error)
{
    guint n_levels = project_n_levels (project);
    g_autoptr (Playlist) levels = playlist_new_range (0, n_levels);
    ExportOptions options = { levels };
    guint n_fitting;

    for (guint i = 0; !project->schema->rooms && i < n_levels; i++)
        g_array_index (levels, guint, i) = (level + i) % n_levels;
    n_fitting = own_program_measure (project, &options, NULL).n_fitting;
    g_array_set_size (levels, MAX (n_fitting, 1));
    return own_program_patch (project, &options, error);
}
