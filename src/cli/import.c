#include "base/error.h"
#include "base/files.h"
#include "cli/command.h"
#include "formats/importer.h"
#include "games/variants.h"
#include "project/project-json.h"
#include "project/reshape.h"

#include <glib/gi18n-lib.h>

static Project *
load_target (const char *path, const Game *game, GError **error)
{
    g_autoptr (Project) project = game_load_project (path, error);

    if (project && game && !game_is_kind (game, game_of (project->schema))) {
        fail (error, TILESPOOL_ERROR_USAGE, _ ("This project’s kind is %s, not %s"),
              project->schema->key, game->schema.key);
        file_blame (path, error);
        return NULL;
    }
    return g_steal_pointer (&project);
}

/* Sets the size of a new project, or enlarges the one that is added to. */
static gboolean
apply_size (const char *text, Project *into, ImportOptions *chosen, GPtrArray *notes,
            GError **error)
{
    const Game *game = into           ? game_of (into->schema)
                       : chosen->game ? chosen->game
                                      : game_list ()[0];
    guint width, height;

    if (!command_parse_size ("--size", text, &width, &height, error))
        return FALSE;
    if (!(chosen->game = game_with_size (game, width, height, error))) {
        (*error)->code = TILESPOOL_ERROR_USAGE;
        return FALSE;
    }
    chosen->keeps_size = TRUE;
    if (!into || chosen->game == game)
        return TRUE;
    if (width < game->schema.width || height < game->schema.height)
        return fail (error, TILESPOOL_ERROR_USAGE,
                     _ ("That would cut the project’s levels, which are %u by %u"),
                     game->schema.width, game->schema.height);
    g_ptr_array_add (notes,
                     g_strdup_printf (_ ("The project’s levels grow from %u by %u to %u by %u"),
                                      game->schema.width, game->schema.height, width, height));
    return project_reshape (into, &chosen->game->schema,
                            schema_usual_offset (game->schema.width, &chosen->game->schema), error);
}

static const char *
describe_cure_for_size (const Project *into, const Game *game)
{
    if (into && into->schema->limits)
        return _ ("To enlarge the project, add --size. To cut or pad levels to size, add --crop");
    if (game && !game_can_be_won (game))
        return _ ("To crop it, add --crop");
    if (into || game)
        return _ ("To cut or pad levels to size, add --crop");
    return _ ("To cut or pad levels to size, add --crop. To keep them whole, add --kind map");
}

static gboolean
run_import (GStrv *arguments, GError **error)
{
    g_autofree char *kind = NULL;
    g_autofree char *format_key = NULL;
    g_autofree char *codec_key = NULL;
    g_autofree char *into_path = NULL;
    g_autofree char *size = NULL;
    g_autofree char *sheet = NULL;
    g_autofree char *tune = NULL;
    g_auto (TypedLayout) layout = { 0 };
    g_autofree char *output = NULL;
    gboolean force = FALSE;
    ImportOptions chosen = { 0 };
    const GOptionEntry options[] = {
        { "kind", 0, 0, G_OPTION_ARG_STRING, &kind,
          N_ ("runner, scroller, dungeon or map, if the file does not tell"), N_ ("KIND") },
        { "format", 0, 0, G_OPTION_ARG_STRING, &format_key,
          N_ ("txt, data, share, tmx or another, if the file does not tell"), N_ ("FORMAT") },
        { "codec", 0, 0, G_OPTION_ARG_STRING, &codec_key,
          N_ ("How data is packed: raw, rle (the default), zx0 or model"), N_ ("CODEC") },
        { "size", 0, 0, G_OPTION_ARG_STRING, &size,
          N_ ("A level’s size in cells, if the file does not tell"), "WxH" },
        { "crop", 0, 0, G_OPTION_ARG_NONE, &chosen.crop,
          N_ ("Cut or pad levels of another size, keeping the bottom left") },
        { "into", 0, 0, G_OPTION_ARG_FILENAME, &into_path,
          N_ ("Add to this project, which may also be the output"), N_ ("GAME") },
        { "art", 0, 0, G_OPTION_ARG_NONE, &chosen.take_art,
          N_ ("Let a map’s tileset or a picture replace the project’s tiles") },
        { "sheet", 0, 0, G_OPTION_ARG_STRING, &sheet,
          N_ ("The art that a picture or font replaces, if not the tiles"), N_ ("SHEET") },
        { "tile-size", 0, 0, G_OPTION_ARG_STRING, &layout.tile_size,
          N_ ("The pixels of each tile or frame in a picture, as in 16x16"), N_ ("SIZE") },
        { "margin", 0, 0, G_OPTION_ARG_STRING, &layout.margin,
          N_ ("The pixels before a picture’s first tile"), N_ ("PIXELS") },
        { "spacing", 0, 0, G_OPTION_ARG_STRING, &layout.spacing,
          N_ ("The pixels between a picture’s tiles"), N_ ("PIXELS") },
        { "key-colour", 0, 0, G_OPTION_ARG_STRING, &layout.key_colour,
          N_ ("The colour that means clear in a picture, as in FF00FF, or none"), N_ ("COLOUR") },
        { "tune", 0, 0, G_OPTION_ARG_STRING, &tune,
          N_ ("Name a MIDI file’s tune. As title, play, boss, ending or a level’s name, it plays "
              "there"),
          N_ ("NAME") },
        { "force", 0, 0, G_OPTION_ARG_NONE, &force, N_ ("Replace the output if it exists") },
        { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The project to write"),
          N_ ("GAME") },
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
    g_autoptr (Project) into = NULL;
    g_autoptr (Project) project = NULL;
    g_autofree char *title = NULL;
    g_autofree char *summary = NULL;

    if (!command_parse (&import_command, options, arguments, G_MAXUINT, error) ||
        !command_check_output (output, *arguments + 1, error) ||
        (kind && !(chosen.game = game_find (kind, error))) ||
        (format_key && !(chosen.format = format_choose (format_key, NULL, error))) ||
        !import_options_parse_layout (&chosen, &layout, error) ||
        (into_path && !(into = load_target (into_path, chosen.game, error))) ||
        (size && !apply_size (size, into, &chosen, notes, error)))
        return FALSE;

    chosen.into = into;
    chosen.codec = codec_key;
    chosen.sheet = sheet;
    chosen.tune = tune;
    title = file_dup_stem (output);
    project =
        import_files (into, title, (const char *const *) *arguments + 1, &chosen, notes, error);
    if (!project && g_error_matches (*error, TILESPOOL_ERROR, TILESPOOL_ERROR_WRONG_SIZE) &&
        !chosen.crop)
        error_append (error, describe_cure_for_size (into, chosen.game));
    force |= into && file_is_same (into_path, output);
    if (!project || !command_check_replacing (output, force, error) ||
        !project_save (project, output, error))
        return FALSE;
    for (guint i = 0; i < notes->len; i++)
        g_printerr (_ ("Note: %s\n"), (const char *) notes->pdata[i]);
    summary = import_dup_summary (into, project);
    g_print (_ ("Imported %s\n"), summary);
    return TRUE;
}

const Command import_command = {
    .name = "import",
    .arguments = N_ ("FILE… -o GAME.tilespool"),
    .summary = N_ ("Make a project from files of levels or art, or add them to one."),
    .run = run_import,
};
