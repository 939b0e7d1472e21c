#include "games/engines/a5200/builder.h"

#include "base/bytes.h"
#include "games/words/story-sheets.h"

/* The characters of packed text, from TEXT_FIRST_LETTER on. A password uses the first 32, as it
 * does on the ZX81. */
#define CHARACTERS "456789ABCDEFGHIJKLMNOPQRSTUVWXYZ0123" A5200_MARKS

static void
append_pictures (GByteArray *program, const Gallery *gallery, const Project *project,
                 TargetId target, Settings *settings)
{
    g_assert (gallery->n_pictures <= MAX_PICTURES);
    for (guint picture = 0; picture < gallery->n_pictures; picture++) {
        settings->pictures[picture] = a5200_end_address (program);
        gallery_pack (project, target, picture, program);
    }
}

static guint8
code_of (gunichar character)
{
    return TEXT_FIRST_LETTER + (strchr (CHARACTERS, (char) character) - &CHARACTERS[0]);
}

static void
append_font (const A5200Font *font, GByteArray *program)
{
    for (guint code = 0; code < TEXT_FIRST_LETTER + strlen (CHARACTERS); code++) {
        guint8 columns[A5200_LETTER_WIDTH] = { 0 };

        a5200_pack_glyph (
            font, code < TEXT_FIRST_LETTER ? ' ' : CHARACTERS[code - TEXT_FIRST_LETTER], columns);
        g_byte_array_append (program, columns, sizeof columns);
    }
}

static void
append_story_picture (const Project *project, int sheet, GByteArray *program)
{
    g_autofree A5200Canvas *canvas = g_new0 (A5200Canvas, 1);
    const guint n_lines = sheet < 0 ? 0 : STORY_PICTURE_LINES;

    for (gsize y = 0; y < n_lines; y++)
        memcpy (canvas->pixels[A5200_STORY_TOP + y] +
                    (A5200_CANVAS_WIDTH - STORY_PICTURE_PIXELS) / 2,
                art_frame (project_art (project, ART_A5200), sheet, 0) + y * STORY_PICTURE_PIXELS,
                STORY_PICTURE_PIXELS);
    a5200_canvas_pack (canvas, A5200_STORY_TOP, n_lines, program);
}

static void
append_book (const Easel *easel, const EngineOptions *options, Settings *settings,
             GByteArray *program)
{
    const guint16 origin = target_get (TARGET_A5200)->origin;
    g_autoptr (Book) book = book_new (easel->project, options, ART_A5200, code_of);
    guint8 ink[A5200_PIXELS_PER_BYTE];

    if (!book)
        return;
    settings->text_pages = a5200_end_address (program);
    g_byte_array_append (program, book->codes->data, book->codes->len);
    settings->text_pairs = GUINT16_TO_LE (origin + program->len - 2 * TEXT_FIRST_PAIR);
    g_byte_array_append (program, book->pairs->data, book->pairs->len);
    settings->text_font = a5200_end_address (program);
    append_font (&easel->font, program);
    settings->stories = GUINT16_TO_LE (
        book_append_stories (book, easel->project, origin, append_story_picture, program));
    memset (ink, easel->inks.bright, sizeof ink);
    settings->story_ink = a5200_pixels_to_byte (ink);
}

static void
append_sounds (const Project *project, const EngineOptions *options, Settings *settings,
               GByteArray *program)
{
    const guint start = program->len;
    const SoundTables tables = sound_tables_append (CHIP_POKEY, project, options,
                                                    target_get (TARGET_A5200)->origin, program);

    settings->sounds = GUINT16_TO_LE (tables.sounds);
    settings->level_tunes = GUINT16_TO_LE (tables.level_tunes);
    if (options->sound_size)
        *options->sound_size = program->len - start;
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
    append_pictures (program, easel.gallery, project, options->target, &settings);
    append_sounds (project, options, &settings, program);
    append_book (&easel, options, &settings, program);
    if (high_scores_part.is_used (project, options))
        settings.high_scores = a5200_high_scores_append (project, program);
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
