#include "formats/format.h"

#include "base/error.h"
#include "base/files.h"
#include "formats/cartridges.h"
#include "formats/level-data.h"
#include "formats/level-text.h"
#include "formats/source-code.h"
#include "formats/tapes.h"

#include <glib/gi18n-lib.h>

static const Format *const formats[] = {
    &p_format,   &p81_format,     &tzx_format,      &wav_format, &a52_format,  &car_format,
    &txt_format, &asm_z80_format, &asm_6502_format, &c_format,   &data_format, NULL,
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
format_import (const Format *format, Project *project, const char *path, const Codec *codec,
               GError **error)
{
    g_autoptr (GBytes) bytes = NULL;
    guint n_before = project_n_levels (project);

    if (!format->read) {
        fail (error, TILESPOOL_ERROR_USAGE, _ ("The format “%s” can be exported but not imported"),
              format->key);
        return file_blame (path, error);
    }
    if (!(bytes = file_read (path, error)))
        return FALSE;
    if (!format->read (project, bytes, codec, error)) {
        g_ptr_array_set_size (project->levels, (int) n_before);
        return file_blame (path, error);
    }
    if (project_n_levels (project) == n_before) {
        fail (error, TILESPOOL_ERROR_INPUT, _ ("The file holds no levels"));
        return file_blame (path, error);
    }
    return TRUE;
}

static gboolean
packs_into (const Format *format, const Project *project, const Codec *codec, GBytes *bytes)
{
    g_autoptr (GBytes) packed = format->write (project, &(ExportOptions){ NULL, codec }, NULL);

    return packed && g_bytes_equal (packed, bytes);
}

gboolean
format_import_any_codec (const Format *format, Project *project, const char *path, GError **error)
{
    g_autoptr (GBytes) bytes = NULL;
    const Codec *reader = NULL;
    guint n_readers = 0;

    if (!format->needs_codec || !format->read)
        return format_import (format, project, path, NULL, error);
    if (!(bytes = file_read (path, error)))
        return FALSE;
    for (const Codec *const *codec = game_of (project->schema)->codecs; *codec; codec++) {
        g_autoptr (Project) trial = project_copy (project);

        if (!format->read (trial, bytes, *codec, NULL))
            continue;
        if (project_n_levels (trial) == 0 || packs_into (format, trial, *codec, bytes))
            return format_import (format, project, path, *codec, error);
        reader = *codec;
        n_readers++;
    }
    if (n_readers > 1) {
        fail (error, TILESPOOL_ERROR_INPUT,
              _ ("More than one codec can read this. Name one with tilespool-cli import --codec"));
        return file_blame (path, error);
    }
    /* With no reader, the usual codec says what is wrong. */
    return format_import (format, project, path, reader, error);
}

GBytes *
format_prepare (const Format *format, const Project *project, const char *path,
                const ExportOptions *options, GError **error)
{
    if (!file_is_same (path, project->exporting.program.file))
        return format->write (project, options, error);
    fail (error, TILESPOOL_ERROR_USAGE,
          _ ("This is the project’s own program. Write to another file"));
    return NULL;
}

/* Sets no error for a file that holds none of @game's levels. */
static gboolean
reads_as (const Format *format, const Game *game, GBytes *bytes, GError **error)
{
    g_autoptr (Project) trial = project_new (&game->schema, "");

    return format->read (trial, bytes, NULL, error) && project_n_levels (trial) > 0;
}

gboolean
format_guess_game (const Format *format, const char *path, const Game **game, GError **error)
{
    g_autoptr (GBytes) bytes = NULL;
    g_autoptr (GError) usual_fault = NULL;
    g_autoptr (GString) faults = g_string_new (NULL);
    const Game *reader = NULL;
    guint n_readers = 0;

    if (format->needs_codec || !format->read)
        return TRUE;
    if (!(bytes = file_read (path, error)))
        return FALSE;
    if (reads_as (format, *game, bytes, &usual_fault))
        return TRUE;
    for (const Game *const *other = game_list (); *other; other++) {
        g_autoptr (GError) fault = NULL;

        if (*other != *game && reads_as (format, *other, bytes, &fault)) {
            reader = *other;
            n_readers++;
        } else if (fault) {
            g_string_append_printf (faults, "\n%s: %s", _ ((*other)->schema.name), fault->message);
        }
    }
    if (n_readers == 1)
        *game = reader;
    if (n_readers > 0 || usual_fault || faults->len == 0)
        return TRUE;
    fail (error, TILESPOOL_ERROR_INPUT, _ ("No kind of game can read this.%s"), faults->str);
    return file_blame (path, error);
}

gboolean
format_export (const Format *format, const Project *project, const char *path,
               const ExportOptions *options, GError **error)
{
    g_autoptr (GBytes) bytes = format_prepare (format, project, path, options, error);

    return bytes ? file_write (path, bytes, error) : file_blame (path, error);
}
