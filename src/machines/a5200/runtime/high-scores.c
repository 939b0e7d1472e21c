/* SPDX-License-Identifier: MIT-0
 *
 * Cartridge code: the optional part that keeps the high-score table. Each engine's build says which
 * part it is. */
#include "machines/a5200/runtime/high-scores.h"

#include "machines/a5200/runtime/score.h"
#include "machines/a5200/runtime/session.h"

#include <string.h>

/* clang-format off */
#ifdef __CC65__
#pragma codesize (100)
#endif
/* clang-format on */

#define ART ((const HighScoreArt *) DATA_AT (settings.high_scores))

/* In bytes of the screen. */
#define RANK_COLUMN 5
#define INITIALS_COLUMN 10
#define SCORE_END_COLUMN 36
#define INITIAL_WIDTH 3
#define DIGIT_WIDTH 2

#define UNDERLINE_DROP (2 * INITIAL_LINES + 2)
#define TITLE_PATIENCE (15 * JIFFIES_PER_SECOND)
#define TABLE_PATIENCE (10 * JIFFIES_PER_SECOND)
#define INITIALS_PATIENCE (30 * JIFFIES_PER_SECOND)
#define DEAF_TIME 45 /* for a player who is still firing */
#define REPEAT_DELAY 20
#define REPEAT_TIME 5

/* A rank is a score, and then its initials. */
#define RANK_SIZE (MAX_SCORE_DIGITS + HIGH_SCORE_INITIALS)

static uint8_t ranks[HIGH_SCORE_RANKS * RANK_SIZE];
static uint8_t initials[HIGH_SCORE_INITIALS]; /* the last that were entered */
static uint8_t has_scores;
static uint16_t idle_time;
static uint8_t ink;
static uint8_t *rank; /* the one being drawn, and its place */
static uint8_t line;

/* Draws @width bytes at bitmap_column and `line`, and advances the column. */
static void
draw_glyph (uint8_t glyph, uint8_t width)
{
    static uint8_t strip[2 * INITIAL_LINES];
    static const uint8_t *lines;
    static uint8_t left, y, pixels;

    lines = ART->font[glyph];
    bitmap_line = line;
    for (left = 0x80; width != 0; --width, left >>= 2) {
        for (y = 0; y < 2 * INITIAL_LINES; ++y) {
            pixels = lines[y >> 1];
            strip[y] = ink & ((pixels & left ? 0xF0 : 0) | (pixels & left >> 1 ? 0x0F : 0));
        }
        bitmap_put (strip, sizeof strip);
    }
}

static void
draw_initials (void)
{
    static uint8_t i;

    bitmap_column = INITIALS_COLUMN;
    for (i = 0; i < HIGH_SCORE_INITIALS; ++i)
        draw_glyph (rank[(uint8_t) (MAX_SCORE_DIGITS + i)], INITIAL_WIDTH);
}

/* The screen must be hidden. */
static void
show_table (void)
{
    static uint8_t number, i, is_begun;

    bitmap_start ();
    bitmap_clear ();
    picture_unpack (DATA_AT (ART->table));
    rank = ranks;
    line = A5200_RANK_TOP;
    for (number = 1; number <= HIGH_SCORE_RANKS; ++number) {
        ink = ART->plain_ink;
        bitmap_column = RANK_COLUMN;
        draw_glyph (INITIAL_FIRST_DIGIT + number, DIGIT_WIDTH);
        is_begun = 0;
        for (i = 0; i < score_box.n_digits; ++i) {
            is_begun |= rank[i] | (i + 1 == score_box.n_digits);
            bitmap_column = SCORE_END_COLUMN - DIGIT_WIDTH * (uint8_t) (score_box.n_digits - i);
            if (is_begun)
                draw_glyph (INITIAL_FIRST_DIGIT + rank[i], DIGIT_WIDTH);
        }
        ink = ART->bright_ink;
        draw_initials ();
        rank += RANK_SIZE;
        line += A5200_RANK_PITCH;
    }
    show_in_colors (settings.scenery_colors);
    idle_time = 0;
}

static void
hide_table (void)
{
    screen_shown = 0;
    memset (colors, 0, N_COLORS);
    wait_frame ();
    bitmap_clear ();
    idle_time = 0;
}

/* Waits for a jiffy, and sets title_input. Returns whether Start has been pressed. */
static uint8_t
watch_controls (void)
{
    wait_jiffy ();
    ++idle_time;
    title_input = take_input ();
    return key_pressed == KEY_START;
}

static void
wait_deafly (void)
{
    while (idle_time < DEAF_TIME)
        watch_controls ();
    reset_input ();
}

/* Leaves Start, or the button, for the title to find. */
static void
leave_table_up (void)
{
    while (!watch_controls () && !(title_input & start_buttons) && idle_time < TABLE_PATIENCE)
        if (key_pressed && key_pressed != KEY_START) {
            key_take ();
            break;
        }
    hide_table ();
}

static void
underline (uint8_t position)
{
    static uint8_t strip[2], i;

    bitmap_line = line + UNDERLINE_DROP;
    bitmap_column = INITIALS_COLUMN;
    for (i = 0; i < HIGH_SCORE_INITIALS; ++i) {
        strip[0] = strip[1] = i == position ? ink : 0;
        bitmap_put (strip, sizeof strip);
        bitmap_put (strip, sizeof strip);
        strip[0] = strip[1] &= 0xF0;
        bitmap_put (strip, sizeof strip);
    }
}

/* Returns the controls that were newly pressed. Up and down repeat. */
static uint8_t
take_presses (void)
{
    static uint8_t held, held_time, pressed;

    pressed = title_input & ~held;
    held = title_input;
    if (pressed)
        held_time = 0;
    if (++held_time != REPEAT_DELAY)
        return pressed;
    held_time -= REPEAT_TIME;
    return held & (STICK_UP | STICK_DOWN);
}

static void
sign_rank (void)
{
    static uint8_t i;

    for (i = 0; i < HIGH_SCORE_INITIALS; ++i)
        rank[(uint8_t) (MAX_SCORE_DIGITS + i)] = initials[i];
}

/* Up and down change an initial, a button goes on to the next, and Start takes all three. */
static void
enter_initials (void)
{
    static uint8_t position, pressed, initial;

    position = 0;
    underline (0);
    wait_deafly ();
    while (position < HIGH_SCORE_INITIALS && !watch_controls () && idle_time < INITIALS_PATIENCE) {
        pressed = take_presses ();
        if (!pressed)
            continue;
        idle_time = 0;
        initial = initials[position];
        if (pressed & STICK_UP && ++initial == INITIAL_KINDS)
            initial = 0;
        if (pressed & STICK_DOWN && initial-- == 0)
            initial = INITIAL_KINDS - 1;
        initials[position] = initial;
        if (pressed & EITHER_BUTTON ||
            (pressed & STICK_RIGHT && position != HIGH_SCORE_INITIALS - 1))
            ++position;
        else if (pressed & STICK_LEFT && position != 0)
            --position;
        sign_rank ();
        draw_initials ();
        underline (position);
    }
    underline (HIGH_SCORE_INITIALS);
    picture_unpack (DATA_AT (ART->no_request));
}

static uint8_t
beats_rank (uint8_t offset)
{
    static uint8_t i;
    static int8_t lead;

    for (i = 0; i < MAX_SCORE_DIGITS; ++i, ++offset) {
        lead = score[i] - ranks[offset];
        if (lead)
            return lead >= 0;
    }
    return 0;
}

void
record_score (void)
{
    static uint8_t offset, rank_line, i;

    rank_line = A5200_RANK_TOP;
    for (offset = 0; offset < sizeof ranks && !beats_rank (offset); offset += RANK_SIZE)
        rank_line += A5200_RANK_PITCH;
    if (offset < sizeof ranks) {
        if (!has_scores)
            memset (initials, INITIAL_FIRST_LETTER, sizeof initials);
        has_scores = 1;
        for (i = sizeof ranks - RANK_SIZE; i-- != offset;)
            (ranks + RANK_SIZE)[i] = ranks[i];
        rank = ranks + offset;
        memcpy (rank, score, MAX_SCORE_DIGITS);
        sign_rank ();
        show_table ();
        picture_unpack (DATA_AT (ART->request));
        rank = ranks + offset;
        line = rank_line;
        enter_initials ();
        idle_time = 0;
    } else {
        show_table ();
    }
    wait_deafly ();
    leave_table_up ();
}

void
offer_high_scores (void)
{
    if (title_input || !has_scores)
        idle_time = 0;
    if (key_pressed != KEY_PAUSE && ++idle_time < TITLE_PATIENCE)
        return;
    if (key_pressed == KEY_PAUSE)
        key_take ();
    hide_screen ();
    show_table ();
    leave_table_up ();
    if (key_pressed != KEY_START && !(title_input & start_buttons))
        open_title ();
}
