#include "base/error.h"
#include "base/files.h"
#include "cli/command.h"
#include "games/variants.h"
#include "project/project-json.h"

#include <glib/gi18n-lib.h>

typedef struct {
    char *preset;
    char *size;
    char *tile_size;
} ShapeOptions;

static void
shape_options_clear (ShapeOptions *options)
{
    g_free (options->preset);
    g_free (options->size);
    g_free (options->tile_size);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ShapeOptions, shape_options_clear)

static gboolean
apply_preset (Shape *shape, const ShapePreset *presets, const char *key, GError **error)
{
    g_autoptr (GString) known = g_string_new (NULL);

    for (const ShapePreset *preset = presets; preset->key; preset++) {
        if (g_ascii_strcasecmp (preset->key, key) == 0) {
            shape_apply_preset (shape, preset);
            return TRUE;
        }
        g_string_append_printf (known, " %s", preset->key);
    }
    return fail (error, TILESPOOL_ERROR_USAGE, _ ("There is no preset called “%s”. Use one of:%s"),
                 key, known->str);
}

static const Game *
choose_variant (const Game *game, const ShapeOptions *options, gboolean is_sample, GError **error)
{
    const ShapeLimits *limits = game->schema.limits;
    g_autofree Shape *shape = schema_dup_shape (&game->schema);

    if (is_sample && (options->preset || options->size || options->tile_size)) {
        fail (error, TILESPOOL_ERROR_USAGE, _ ("A sample has its own size"));
        return NULL;
    }
    if ((options->preset || options->tile_size) && !(limits && limits->is_free)) {
        fail (error, TILESPOOL_ERROR_USAGE, _ ("--preset and --tile-size are only for a map"));
        return NULL;
    }
    if ((options->preset && !apply_preset (shape, limits->presets, options->preset, error)) ||
        (options->size &&
         !command_parse_size ("--size", options->size, &shape->width, &shape->height, error)) ||
        (options->tile_size &&
         !command_parse_size ("--tile-size", options->tile_size, &shape->tile_width,
                              &shape->tile_height, error)))
        return NULL;
    if (!(game = game_with_shape (game, shape, error)))
        (*error)->code = TILESPOOL_ERROR_USAGE;
    return game;
}

static gboolean
run_new (GStrv *arguments, GError **error)
{
    gboolean sample = FALSE;
    gboolean force = FALSE;
    g_autofree char *output = NULL;
    g_auto (ShapeOptions) shape = { 0 };
    const GOptionEntry options[] = {
        { "size", 0, 0, G_OPTION_ARG_STRING, &shape.size, N_ ("A level’s size in cells"), "WxH" },
        { "preset", 0, 0, G_OPTION_ARG_STRING, &shape.preset,
          N_ ("For a map: antic-4, antic-2, antic-5, zx81 or world"), N_ ("NAME") },
        { "tile-size", 0, 0, G_OPTION_ARG_STRING, &shape.tile_size,
          N_ ("For a map: a tile’s size in characters"), "WxH" },
        { "sample", 0, 0, G_OPTION_ARG_NONE, &sample, N_ ("Start from the sample game") },
        { "force", 0, 0, G_OPTION_ARG_NONE, &force, N_ ("Replace the output if it exists") },
        { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The project to write"),
          N_ ("GAME") },
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr (Project) project = NULL;
    g_autofree char *title = NULL;
    const Game *game;

    if (!command_parse (&new_command, options, arguments, 1, error) ||
        !(game = game_find ((*arguments)[1], error)) ||
        !(game = choose_variant (game, &shape, sample, error)) ||
        !command_check_output (output, (char *[]){ NULL }, error) ||
        !command_check_replacing (output, force, error))
        return FALSE;
    title = file_dup_stem (output);
    project = sample ? game_new_sample (game) : game_new_project (game, title);
    return project_save (project, output, error);
}

const Command new_command = {
    .name = "new",
    .arguments = N_ ("KIND -o GAME.tilespool"),
    .summary = N_ ("Start a project."),
    .run = run_new,
};
