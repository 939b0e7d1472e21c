/* SPDX-License-Identifier: MIT-0 */
#include "cart.h"

/* The left and right halves of a heart, in the panel's inks. */
static const uint8_t full_halves[2][DIGIT_HEIGHT] = {
    { 0x14, 0x75, 0x55, 0x55, 0x15, 0x05, 0x01 },
    { 0x50, 0x54, 0x54, 0x54, 0x50, 0x40, 0x00 },
};
static const uint8_t empty_halves[2][DIGIT_HEIGHT] = {
    { 0x28, 0x82, 0x80, 0x80, 0x20, 0x08, 0x02 },
    { 0xA0, 0x08, 0x08, 0x08, 0x20, 0x80, 0x00 },
};

static uint8_t shown_half_hearts;
static uint8_t shown_keys;

static void
draw_half_heart (uint8_t half, const uint8_t *halves)
{
    bitmap_column = STATUS_HEARTS_COLUMN + half;
    bitmap_put (half & 1 ? halves + DIGIT_HEIGHT : halves, DIGIT_HEIGHT);
}

/* Redraws only what has changed, because there is little time. */
void
update_status (void)
{
    bitmap_line = STATUS_LINE;
    while (shown_half_hearts < dungeon.half_hearts[HERO])
        draw_half_heart (shown_half_hearts++, (const uint8_t *) full_halves);
    while (shown_half_hearts > dungeon.half_hearts[HERO])
        draw_half_heart (--shown_half_hearts, (const uint8_t *) empty_halves);
    if (shown_keys != dungeon.keys) {
        shown_keys = dungeon.keys;
        bitmap_column = STATUS_KEYS_COLUMN;
        draw_digit (shown_keys);
    }
}

void
draw_status (void)
{
    bitmap_line = STATUS_LINE;
    bitmap_column = STATUS_LIVES_COLUMN;
    draw_number (lives, LIVES_DIGITS);
    for (shown_half_hearts = dungeon.most_half_hearts; shown_half_hearts != 0;)
        draw_half_heart (--shown_half_hearts, (const uint8_t *) empty_halves);
    shown_keys = ~dungeon.keys;
    update_status ();
}

void
draw_final_score (void)
{
    uint16_t n_slain = 0;
    uint8_t room, monsters;

    for (room = 0; room < DUNGEON_MAX_ROOMS; ++room)
        for (monsters = dungeon.slain[room]; monsters != 0; monsters >>= 1)
            n_slain += monsters & 1;
    bitmap_column = FINAL_SCORE_COLUMN;
    bitmap_line = FINAL_SCORE_LINE;
    draw_number (n_slain, SLAIN_DIGITS);
    draw_final_password ();
}
