#include "formats/format.h"

#include "base/error.h"
#include "base/files.h"
#include "formats/cartridges.h"
#include "formats/disks.h"
#include "formats/font-file.h"
#include "formats/kgoldrunner.h"
#include "formats/level-data.h"
#include "formats/level-script.h"
#include "formats/level-text.h"
#include "formats/picture-file.h"
#include "formats/share-codes.h"
#include "formats/source-code.h"
#include "formats/tapes.h"
#include "formats/tiled/tiled.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

static const Format *const formats[] = {
    &p_format,           &p81_format,  &tzx_format,  &wav_format,     &a52_format,
    &car_format,         &txt_format,  &lrwg_format, &share_format,   &js_format,
    &kgoldrunner_format, &dsk_format,  &d64_format,  &tmx_format,     &tmj_format,
    &csv_format,         &png_format,  &fnt_format,  &asm_z80_format, &asm_6502_format,
    &c_format,           &data_format, NULL,
};

const Format *const *
format_list (void)
{
    return formats;
}

static gboolean
is_extension_of (const Format *format, const char *path)
{
    for (const char *const *extension = format->extensions; *extension; extension++)
        if (file_has_extension (path, *extension))
            return TRUE;
    return FALSE;
}

const Format *
format_choose (const char *key, const char *path, GError **error)
{
    g_autoptr (GString) known = g_string_new (NULL);

    for (const Format *const *format = formats; *format; format++) {
        if (key ? g_ascii_strcasecmp (key, (*format)->key) == 0 : is_extension_of (*format, path))
            return *format;
        g_string_append_printf (known, " %s", (*format)->key);
    }
    if (key) {
        fail (error, TILESPOOL_ERROR_USAGE, _ ("There is no format called “%s”. Use one of:%s"),
              key, known->str);
    } else {
        fail (error, TILESPOOL_ERROR_USAGE,
              _ ("The extension does not tell the format. Name one of:%s"), known->str);
        file_blame (path, error);
    }
    return NULL;
}

gboolean
format_is_expandable (const Format *format)
{
    return format->playable && format->machine == MACHINE_ZX81;
}

gboolean
format_suits (const Format *format, const Game *game, GError **error)
{
    return !format->suits || format->suits (game) ||
           fail (error, TILESPOOL_ERROR_INPUT,
                 _ ("The format “%s” is not for a game of the kind “%s”"), format->key,
                 game->schema.key);
}

struct ExportFiles {
    char *path;
    GBytes *contents;
    char *picture_path; /* or NULL */
    GBytes *picture;
};

void
export_files_free (ExportFiles *files)
{
    g_free (files->path);
    g_bytes_unref (files->contents);
    g_free (files->picture_path);
    g_bytes_unref (files->picture);
    g_free (files);
}

/* The picture's name is the whole of the file's and more, so that it is nobody else's. */
static ExportFiles *
make_files (const Format *format, const Project *project, const char *path, ExportOptions options,
            GError **error)
{
    g_autoptr (ExportFiles) files = g_new0 (ExportFiles, 1);
    g_autofree char *picture_name = NULL;

    files->path = g_strdup (path);
    if (format->write_picture) {
        files->picture_path = g_strconcat (path, ".tiles.png", NULL);
        files->picture = format->write_picture (project, &options);
        picture_name = g_filename_display_basename (files->picture_path);
        options.picture_name = picture_name;
    }
    files->contents = format->write (project, &options, error);
    return files->contents ? g_steal_pointer (&files) : NULL;
}

gboolean
export_files_write (const ExportFiles *files, GError **error)
{
    g_autoptr (GBytes) old_picture = files->picture ? file_read (files->picture_path, NULL) : NULL;

    if (files->picture && !file_write (files->picture_path, files->picture, error))
        return FALSE;
    if (file_write (files->path, files->contents, error))
        return TRUE;
    if (old_picture)
        file_write (files->picture_path, old_picture, NULL);
    else if (files->picture)
        g_remove (files->picture_path);
    return FALSE;
}

ExportFiles *
format_prepare (const Format *format, const Project *project, const char *path,
                const ExportOptions *options, GError **error)
{
    if (!format->write)
        fail (error, TILESPOOL_ERROR_USAGE, _ ("The format “%s” can be imported but not exported"),
              format->key);
    else if (file_is_same (path, project->exporting.program.file))
        fail (error, TILESPOOL_ERROR_USAGE,
              _ ("This is the project’s own program. Write to another file"));
    else if (format_suits (format, game_of (project->schema), error))
        return make_files (format, project, path, *options, error);
    return NULL;
}

gboolean
format_export (const Format *format, const Project *project, const char *path,
               const ExportOptions *options, GError **error)
{
    g_autoptr (ExportFiles) files = format_prepare (format, project, path, options, error);

    return files ? export_files_write (files, error) : file_blame (path, error);
}
