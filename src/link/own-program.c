#include "link/own-program.h"

#include "base/files.h"
#include "link/fitting.h"
#include "link/image-file.h"
#include "link/patch.h"
#include "link/tables.h"

#include <glib/gi18n-lib.h>

typedef struct {
    const Table *all;
    guint room;
} Fit;

/* A file of unknown type counts for every target, so that its error is always reported. */
const OwnProgram *
own_program_for (const Project *project, TargetId target)
{
    for (guint i = 0; i < MOST_OWN_PROGRAMS; i++) {
        const OwnProgram *program = &project->exporting.programs[i];
        MachineId its_machine;

        if (*program->file && (!image_file_find_machine (program->file, &its_machine, NULL) ||
                               its_machine == target_get (target)->machine))
            return program;
    }
    return NULL;
}

gboolean
own_program_is_for (const Project *project, TargetId target)
{
    return own_program_for (project, target) != NULL;
}

static const Codec *
find_named_codec (const Project *project, const OwnProgram *program)
{
    return game_find_codec (game_of (project->schema), program->codec, NULL);
}

static Table *
pack_levels (const Project *project, const OwnProgram *program, Playlist *levels,
             const Codec *codec)
{
    if (!codec)
        codec =
            game_codec_or_default (game_of (project->schema), find_named_codec (project, program));
    return table_new (&level_table, project, levels, codec);
}

static gboolean
levels_fit (Playlist *levels, gconstpointer data)
{
    const Fit *fit = data;
    g_autoptr (Table) table = table_new (&level_table, fit->all->project, levels, fit->all->codec);

    return table->bytes->len <= fit->room;
}

static Budget
measure (const Table *table, guint room)
{
    Budget budget = { .capacity = room,
                      .levels = table->bytes->len,
                      .tables = table_part (table, 0)->offset,
                      .codec = table->codec };
    guint *count = &budget.n_fitting;

    for (guint i = 0; i < table->parts->len; i++)
        *count += table_part (table, i)->offset + table_part_size (table, i) <= budget.capacity;

    /* Fewer levels give the codec different tables, so count by trial. */
    if (*count < table->parts->len && table->codec->pack_set)
        *count = count_fitting_levels (table->levels, *count, levels_fit, &(Fit){ table, room });
    return budget;
}

Budget
own_program_measure (const Project *project, TargetId target, const ExportOptions *options,
                     GArray *level_sizes)
{
    const OwnProgram *program = own_program_for (project, target);
    g_autoptr (ProgramPlace) place = program_place_find (program, NULL);
    g_autoptr (Playlist) levels = playlist_or_all (options->levels, project_n_levels (project));
    g_autoptr (Table) table = pack_levels (project, program, levels, options->codec);

    for (guint i = 0; level_sizes && i < levels->len; i++)
        g_array_append_vals (level_sizes, &(gsize){ table_part_size (table, i) }, 1);
    return measure (table, place ? place->room : program->room);
}

static void
refuse_size (const OwnProgram *program, const Budget *budget, Playlist *levels, GError **error)
{
    const gsize excess = budget->levels - budget->capacity;
    g_autofree char *name = g_filename_display_basename (program->file);
    g_autofree char *cause = g_strdup_printf (
        ngettext ("The levels are %zu byte too big for their room in “%s”.",
                  "The levels are %zu bytes too big for their room in “%s”.", excess),
        excess, name);

    refuse_levels (cause, levels, budget->n_fitting, error);
}

GBytes *
own_program_patch (const Project *project, TargetId target, const ExportOptions *options,
                   GError **error)
{
    const OwnProgram *program = own_program_for (project, target);
    g_autoptr (ProgramPlace) place = program_place_find (program, error);
    g_autoptr (Playlist) levels = playlist_or_all (options->levels, project_n_levels (project));
    g_autoptr (Table) table = NULL;
    Budget budget;

    if (!place)
        return NULL;
    table = pack_levels (project, program, levels, options->codec);
    budget = measure (table, place->room);
    if (budget.n_fitting < levels->len) {
        refuse_size (program, &budget, levels, error);
        return NULL;
    }
    if (!patch_levels (place, find_named_codec (project, program), table, error)) {
        file_blame (program->file, error);
        return NULL;
    }
    return g_bytes_new (place->image.bytes, place->image.end - place->image.origin);
}

GBytes *
own_program_preview (const Project *project, TargetId target, guint level, GError **error)
{
    guint n_levels = project_n_levels (project);
    g_autoptr (Playlist) levels = playlist_new_range (0, n_levels);
    ExportOptions options = { levels };
    guint n_fitting;

    for (guint i = 0; !project->schema->rooms && i < n_levels; i++)
        g_array_index (levels, guint, i) = (level + i) % n_levels;
    n_fitting = own_program_measure (project, target, &options, NULL).n_fitting;
    g_array_set_size (levels, MAX (n_fitting, 1));
    return own_program_patch (project, target, &options, error);
}
