/* SPDX-License-Identifier: MIT-0
 *
 * Shows what an adventure adds: its pictures, its speech and what the hero has. */
#include "cart.h"

#include <string.h>

/* clang-format off */
#ifdef __CC65__
#pragma code-name ("PART_4")
#pragma codesize (100)
#endif
/* clang-format on */

#define BRIGHT_INK 0xFF
#define LABEL_INK 0xAA
#define BOX_TOP 95
#define BOX_LINES 42
#define ANSWER_LINES 8
#define LAST_UNCOVERED_Y (FIELD_ORIGIN + 64)
#define N_OBJECTS (OBJECT_FIRST_MISSILE + DUNGEON_MAX_MONSTERS)
#define UNKNOWN_PAGE 0xFF

static uint8_t shown_page;
static uint8_t shown_answer;
static uint8_t shown_item;
static uint8_t shown_count;
static uint8_t shown_money;
static uint8_t i;

void
load_pictures (void)
{
    static const uint8_t *look, *glyphs;
    static uint8_t code, bits, character;

    look = DATA_AT (quest_looks.rooms) + dungeon.room * ROOM_LOOK_SIZE;
    picture_unpack (DATA_AT (WORD_AT (look, ROOM_LOOK_PICTURES)));
    picture_unpack (DATA_AT (quest_looks.pictures));
    glyphs = DATA_AT (UNPACKED_PICTURES);
    code = shown_page = 0;
    for (i = 0; i != N_CELL_PICTURES; ++i, bits >>= 1, glyphs += PICTURE_SIZE) {
        if (!(i & 7))
            bits = *look++;
        if (!(bits & 1))
            continue;
        memcpy (font + code * GLYPH_LINES, glyphs, PICTURE_SIZE);
        for (character = i; character < (uint8_t) (4 * N_CELL_PICTURES);
             character += N_CELL_PICTURES) {
            picture_codes[character] = code;
            ++code;
        }
    }
    for (i = 0; code != FONT_GLYPHS && i != MOST_SPARE_GLYPHS; ++i, ++code)
        spare_glyphs[i] = code;
    n_spare_glyphs = i;
}

/* A room that is still loading is drawn whole afterwards. */
void
dungeon_show_cell (void)
{
    cell = quest_cell;
    if (screen_shown && scene_top != FIELD_BLANK)
        draw_cell ();
}

void
show_card (void)
{
    if (dungeon.card)
        tell_story (dungeon.card);
}

void
stamp_quest_figures (void)
{
    if (dungeon.giant)
        stamp_giant ();
    if (dungeon.shot)
        stamp_shot ();
}

void
hide_covered_figures (void)
{
    if (dungeon.page | shown_page)
        for (i = 0; i != N_OBJECTS; ++i)
            if (scene_y[i] > LAST_UNCOVERED_Y)
                scene_y[i] = 0;
}

void
begin_speech (void)
{
    bitmap_line = BOX_TOP;
    clear_lines (BOX_LINES);
    bitmap_line = SPEECH_TOP;
    text_ink = BRIGHT_INK;
}

void
open_speech_box (void)
{
    shown_page = UNKNOWN_PAGE;
    set_scene ();
    scene_due = 1;
    set_speech_box (1);
}

static void
draw_answer (void)
{
    shown_answer = dungeon.answer;
    bitmap_line = SPEECH_TOP + 3 * A5200_TEXT_PITCH + 1;
    clear_lines (ANSWER_LINES);
    text_ink = BRIGHT_INK;
    if (shown_answer)
        write_page (shown_answer);
}

void
restore_speech (void)
{
    shown_page = dungeon.page;
    if (shown_page) {
        begin_speech ();
        write_page (shown_page);
        draw_answer ();
    }
    set_speech_box (shown_page != 0);
}

static uint8_t
read_variable (uint8_t variable)
{
    return variable ? VARIABLES_OF (dungeon)[variable] : 0;
}

static uint8_t
find_count_variable (void)
{
    return dungeon.chosen
               ? DATA_AT (quest_looks.items)[(uint8_t) (dungeon.chosen - 1) * ITEM_LOOK_SIZE]
               : 0;
}

/* Without leading zeros. */
static void
draw_count (uint8_t count)
{
    draw_number (count, 1 + (count > 9) + (count > 99));
}

/* The game's name stays until there is something else to show. */
static void
update_belongings (void)
{
    static uint8_t variable, count, money;

    variable = find_count_variable ();
    count = read_variable (variable);
    money = read_variable (quest_looks.money);
    if (message_is_new
            ? !(dungeon.chosen | quest_looks.money | dungeon.giant)
            : shown_item == dungeon.chosen && shown_count == count && shown_money == money) {
        update_health_bar (0);
        return;
    }
    message_is_new = 0;
    shown_item = dungeon.chosen;
    shown_count = count;
    shown_money = money;
    bitmap_line = 0;
    clear_lines (MESSAGE_LINES);
    bitmap_line = 1;
    text_ink = LABEL_INK;
    if (shown_item)
        write_page (PAGE_OF_ITEM + shown_item);
    bitmap_column = (uint8_t) (text_x + 5) >> 2;
    if (variable)
        draw_count (count);
    text_x = MONEY_LEFT;
    write_page (PAGE_MONEY);
    bitmap_column = (uint8_t) (text_x + 3) >> 2;
    if (quest_looks.money)
        draw_count (money);
    update_health_bar (1);
}

void
update_quest_screen (void)
{
    if (dungeon.sound)
        play_sound (dungeon.sound);
    if (dungeon.page && dungeon.events & DUNGEON_EVENT_ITEM && dungeon.sound != SOUND_WIN)
        play_sound (SOUND_SECRET); /* for a gift that is worth a word */
    draw_items ();
    update_status ();
    update_belongings ();
    if (shown_page != dungeon.page)
        restore_speech ();
    else if (shown_page && shown_answer != dungeon.answer)
        draw_answer ();
}
