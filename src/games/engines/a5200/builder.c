#include "games/engines/a5200/builder.h"

#include "games/engines/a5200/pokey-sounds.h"

static void
append_pictures (GByteArray *program, const Gallery *gallery, const Project *project,
                 Settings *settings)
{
    g_assert (gallery->n_pictures <= MAX_PICTURES);
    for (guint picture = 0; picture < gallery->n_pictures; picture++) {
        settings->pictures[picture] = a5200_end_address (program);
        gallery_pack (project, picture, program);
    }
}

Settings
a5200_begin_program (const Project *project, const EngineOptions *options, GByteArray *program)
{
    Settings settings = {
        .n_levels = GUINT16_TO_LE (options->levels->len),
        .first_level_number = GUINT16_TO_LE (options->first_level_number),
        .skip_title = options->skip_title,
        .title_has_figures = gallery_title_is_composed (project),
        .lives = project->lives,
        .ticks_per_second = game_ticks_per_second (project),
    };
    Easel easel;

    easel_init (&easel, project);
    append_pictures (program, easel.gallery, project, &settings);
    settings.sounds = pokey_sounds_append (game_of (project->schema)->sounds, program);
    memcpy (settings.scenery_colors, easel.scenery_colors, N_SCENERY_COLORS);
    a5200_pack_digits (&easel.font, easel.gallery->status_ink, settings.status_digits);
    a5200_pack_digits (&easel.font, easel.inks.bright, settings.title_digits);
    return settings;
}

void
a5200_patch_settings (GByteArray *program, guint address, const Settings *settings)
{
    a5200_patch (program, address, settings, A5200_SIZE_UP_TO (Settings, title_digits));
}

GBytes *
a5200_finish (const Project *project, GBytes *program)
{
    return a5200_rom_new (program, project->title);
}
