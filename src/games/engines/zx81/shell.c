#include "games/engines/zx81/shell.h"

#include "base/bytes.h"
#include "games/game.h"
#include "games/words/story-sheets.h"
#include "machines/zx81/parameters.h"
#include "machines/zx81/program.h"

void
zx81_shell_write_settings (const Zx81Shell *shell, const Project *project,
                           const EngineOptions *options, GByteArray *code)
{
    guint8 *settings = zx81_code_at (code, shell->settings);

    g_assert (shell->settings + SETTINGS_SIZE == shell->settings_end);
    settings[SETTING_SKIP_TITLE] = options->skip_title != FALSE;
    settings[SETTING_TICKS_PER_SECOND] = game_ticks_per_second (project);
    zx81_write_bcd (code, shell->first_lives, 1, project->lives);
    if (shell->n_levels) {
        zx81_write_bcd (code, shell->first_level_number, 2, options->first_level_number);
        *zx81_code_at (code, shell->n_levels) = options->levels->len;
    }
}

guint8 *
zx81_shell_dup_title (const Project *project)
{
    const SheetKind *sheets = project_art (project, ART_ZX81)->kind->sheets;
    SheetId title = { ART_ZX81, 0 };

    while (!sheets[title.sheet].screen)
        title.sheet++;
    return project_dup_sheet (project, title);
}

static void
pack_title (const Project *project, GByteArray *packed)
{
    g_autofree guint8 *cells = zx81_shell_dup_title (project);

    zx81_screen_pack ((const Zx81Screen *) cells, 0, ZX81_ROWS, packed);
}

gsize
zx81_shell_title_size (const Project *project)
{
    g_autoptr (GByteArray) packed = g_byte_array_new ();

    pack_title (project, packed);
    return packed->len;
}

static void
append_message (const Zx81Shell *shell, const Project *project, guint setting, const char *phrase,
                GByteArray *code)
{
    caption_pack_message (project, shell->message_row, shell->message_column, phrase,
                          zx81_point_at_end (code, shell->settings + setting));
}

static gboolean
has_room_for_name (const Zx81Shell *shell, const char *name)
{
    g_autoptr (GByteArray) codes = zx81_codes_from_text (name);

    return shell->message_column == 0 || shell->message_column + codes->len <= ZX81_COLUMNS;
}

static void
append_story_picture (const Project *project, int sheet, GByteArray *code)
{
    Zx81Screen screen;

    zx81_screen_fill (&screen, 0, ZX81_ROWS, ZX81_SPACE);
    if (sheet >= 0)
        zx81_screen_draw_sheet (&screen, ZX81_STORY_ROW, (ZX81_COLUMNS - STORY_PICTURE_COLUMNS) / 2,
                                project_art (project, ART_ZX81), sheet, 0);
    zx81_screen_pack (&screen, 0, ZX81_ROWS, code);
}

static void
append_book (const Zx81Shell *shell, const Project *project, const EngineOptions *options,
             GByteArray *code)
{
    g_autoptr (Book) book = book_new (project, options, ART_ZX81, zx81_code_from_char);
    guint16 stories;

    if (!book)
        return;
    g_byte_array_append (zx81_point_at_end (code, shell->settings + SETTING_TEXT_PAGES),
                         book->codes->data, book->codes->len);
    write_word (zx81_code_at (code, shell->settings + SETTING_TEXT_PAIRS),
                ZX81_CODE_ADDRESS + code->len - 2 * TEXT_FIRST_PAIR);
    g_byte_array_append (code, book->pairs->data, book->pairs->len);
    stories = book_append_stories (book, project, ZX81_CODE_ADDRESS, append_story_picture, code);
    write_word (zx81_code_at (code, shell->settings + SETTING_STORIES), stories);
}

static void
append_title_message (const Zx81Shell *shell, const Project *project, const Zx81Screen *game_screen,
                      GByteArray *code)
{
    zx81_point_at_end (code, shell->settings + SETTING_TITLE_MESSAGE);
    if (shell->has_covering_messages)
        zx81_screen_pack (game_screen, shell->message_row, 1, code);
    else if (!shell->has_written_message)
        zx81_pack_message (shell->message_row, shell->message_column,
                           has_room_for_name (shell, project->title) ? project->title : "", code);
    else
        zx81_pack_blank_message (shell->message_row, shell->message_column, code);
}

void
zx81_shell_append_screens (const Zx81Shell *shell, const Project *project,
                           const EngineOptions *options, GByteArray *code)
{
    Zx81Screen screen;

    pack_title (project, zx81_point_at_end (code, shell->settings + SETTING_TITLE_SCREEN));
    zx81_screen_fill (&screen, 0, ZX81_ROWS, ZX81_BLACK);
    shell->compose_game_screen (&screen, project);
    zx81_screen_pack (&screen, 0, ZX81_ROWS,
                      zx81_point_at_end (code, shell->settings + SETTING_GAME_SCREEN));
    append_message (shell, project, SETTING_READY_MESSAGE, shell->ready_message, code);
    append_message (shell, project, SETTING_PAUSED_MESSAGE, "Paused", code);
    append_title_message (shell, project, &screen, code);
    caption_pack_banner (project, "Game over", !shell->has_small_game_over,
                         zx81_point_at_end (code, shell->settings + SETTING_GAME_OVER_MESSAGE));
    caption_pack_banner (project, "Well done!", !shell->has_small_ending,
                         zx81_point_at_end (code, shell->settings + SETTING_ENDING_MESSAGE));
    append_book (shell, project, options, code);
}

GBytes *
zx81_shell_finish (const Project *project, GBytes *program)
{
    return zx81_program_build (program);
}

void
zx81_write_sheets (GByteArray *code, guint16 address, const Art *art, guint first, guint last)
{
    guint8 *table = zx81_code_at (code, address);

    for (guint sheet = first; sheet <= last; sheet++) {
        gsize size = sheet_size (&art->kind->sheets[sheet]);

        memcpy (table, art_frame (art, sheet, 0), size);
        table += size;
    }
}

void
zx81_screen_draw_sheet (Zx81Screen *screen, guint row, guint column, const Art *art, guint sheet,
                        guint frame)
{
    const SheetKind *kind = &art->kind->sheets[sheet];
    const guint8 *codes = art_frame (art, sheet, frame);

    for (guint i = 0; i < sheet_frame_size (kind); i++)
        if (codes[i] != ZX81_SPACE)
            screen->cells[row + i / kind->width][column + i % kind->width] = codes[i];
}
