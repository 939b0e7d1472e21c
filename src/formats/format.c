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
#include "formats/midi/midi.h"
#include "formats/picture-file.h"
#include "formats/share-codes.h"
#include "formats/source-code.h"
#include "formats/tapes.h"
#include "formats/tiled/tiled.h"
#include "formats/web/page.h"

#include <glib/gi18n-lib.h>

static const Format *const formats[] = {
    &p_format,    &p81_format,     &tzx_format,        &wav_format,         &a52_format,
    &car_format,  &xex_format,     &html_a5200_format, &html_zx81_format,   &txt_format,
    &lrwg_format, &share_format,   &js_format,         &kgoldrunner_format, &dsk_format,
    &d64_format,  &tmx_format,     &tmj_format,        &csv_format,         &png_format,
    &fnt_format,  &asm_z80_format, &asm_6502_format,   &z80asm_format,      &dasm_format,
    &tass_format, &c_format,       &h_format,          &midi_format,        &data_format,
    NULL,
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

const Format *
format_for_assembler (const char *name, GError **error)
{
    g_autoptr (GString) known = g_string_new (NULL);

    for (const Format *const *format = formats; *format; format++) {
        if (!(*format)->assembler)
            continue;
        if (g_ascii_strcasecmp (name, (*format)->assembler) == 0)
            return *format;
        g_string_append_printf (known, " %s", (*format)->assembler);
    }
    fail (error, TILESPOOL_ERROR_USAGE, _ ("There is no assembler called “%s”. Use one of:%s"),
          name, known->str);
    return NULL;
}

const Format *
format_for_target (const Format *format, TargetId target)
{
    for (const Format *const *page = formats; format->is_page && *page; page++)
        if ((*page)->is_page && (*page)->target == target)
            return *page;
    return format;
}

const Format *
format_of_recipe (const ExportRecipe *recipe, GError **error)
{
    const Format *format =
        format_choose (*recipe->format ? recipe->format : NULL, recipe->file, error);

    return format && recipe->machine ? format_for_target (format, target_find (recipe->machine))
                                     : format;
}

gboolean
format_is_tape (const Format *format)
{
    return format_is_expandable (format) && !format->is_page;
}

const Format *
format_of_last_export (const Project *project)
{
    const ExportRecipe *last = &project->exporting.last;

    return *last->file ? format_of_recipe (last, NULL) : NULL;
}

gboolean
format_accepts_name (const Format *format, const char *path)
{
    if (format == &a52_format || format == &data_format)
        return is_extension_of (format, path) || file_has_extension (path, "bin") ||
               file_has_extension (path, "rom");
    return is_extension_of (format, path) ||
           (format->is_source && file_has_extension (path, "inc")) ||
           (format == &c_format && is_extension_of (&h_format, path)) ||
           (format == &asm_6502_format && file_has_extension (path, "asm")) ||
           (format == &share_format && file_has_extension (path, "txt"));
}

gboolean
format_is_expandable (const Format *format)
{
    return format->playable && target_get (format->target)->is_tape;
}

gboolean
format_suits (const Format *format, const Game *game, GError **error)
{
    if (format->is_music && !game->schema.sounds)
        return fail (error, TILESPOOL_ERROR_INPUT, _ ("A map has no music"));
    return !format->suits || format->suits (game) ||
           fail (error, TILESPOOL_ERROR_INPUT,
                 _ ("The format “%s” is not for a game of the kind “%s”"), format->key,
                 game->schema.key);
}
