#include "formats/cartridges.h"

#include "link/link.h"
#include "machines/a5200/cartridge.h"

#include <glib/gi18n-lib.h>

static GBytes *
write_a52 (const Project *project, const ExportOptions *options, GError **error)
{
    return link_export (project, TARGET_A5200, options, error);
}

static GBytes *
write_car (const Project *project, const ExportOptions *options, GError **error)
{
    g_autoptr (GBytes) rom = write_a52 (project, options, error);

    return rom ? a5200_car_from_rom (rom) : NULL;
}

static GBytes *
write_xex (const Project *project, const ExportOptions *options, GError **error)
{
    return link_export (project, TARGET_A800, options, error);
}

const Format a52_format = {
    .key = "a52",
    .name = N_ ("Atari 5200 cartridge"),
    .extensions = (const char *const[]){ "a52", NULL },
    .playable = TRUE,
    .target = TARGET_A5200,
    .write = write_a52,
};

const Format car_format = {
    .key = "car",
    .name = N_ ("Atari 5200 cartridge with header"),
    .extensions = (const char *const[]){ "car", NULL },
    .playable = TRUE,
    .target = TARGET_A5200,
    .write = write_car,
};

const Format xex_format = {
    .key = "xex",
    .name = N_ ("Atari 400, 800, XL or XE program"),
    .extensions = (const char *const[]){ "xex", NULL },
    .playable = TRUE,
    .target = TARGET_A800,
    .write = write_xex,
};
