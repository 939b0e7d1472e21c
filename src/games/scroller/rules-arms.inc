/* SPDX-License-Identifier: MIT-0
 *
 * Part of rules.c. The deep rules for the ship: its gun, its bomb and its power-ups. */

static RULES_GLOBAL uint8_t cause; /* a TILE_BREAKS_ bit */

/* Whether the tile at x and y gives way to that. Only the first such tile in a tick breaks. */
static uint8_t
break_terrain (void)
{
    static RULES_GLOBAL uint8_t ring_row, depth, column, cell, rule, crash_bits;

    ring_row = scroller.newest_row;
    for (depth = y - scroller.newest_top; depth >= TILE_HEIGHT; depth -= TILE_HEIGHT)
        --ring_row;
    ring_row = (uint8_t) (ring_row & (KEPT_ROWS - 1)) * (SCROLLER_COLUMNS + 1);
    column = (uint8_t) (x - FIELD_LEFT) / TILE_WIDTH;
    cell = ring_row + column;
    rule = ((uint8_t *) scroller.rows)[cell];
    rule = scroller_tiles[rule];
    if (!(rule & cause))
        return 0;
    if (scroller.broken_cell)
        return 1;
    scroller.broken_cell = cell + 1;
    scroller.sound = SOUND_BREAK;
    rule >>= TILE_REMAINS_SHIFT;
    ((uint8_t *) scroller.rows)[cell] = rule;
    column = 1 << column;
    cell = ring_row + ROW_CRASH_BITS;
    crash_bits = ((uint8_t *) scroller.rows)[cell] | column;
    if (!(scroller_tiles[rule] & TILE_CRASHES))
        crash_bits ^= column;
    ((uint8_t *) scroller.rows)[cell] = crash_bits;
    return 1;
}

static void
move_bomb (uint8_t input)
{
    if (scroller.bomb_timer) {
        scroller.bomb_y += scroll;
        if (--scroller.bomb_timer == BLAST_TICKS) {
            scroller.sound = SOUND_BLAST;
            x = scroller.bomb_x;
            y = scroller.bomb_y;
            cause = TILE_BREAKS_TO_BOMBS;
            break_terrain ();
        }
    } else if (input & SCROLLER_BOMB && scroller_definitions[DEFINITIONS_HAS_BOMB] &&
               scroller.ship_y >= FIRST_BOMBING_Y) {
        scroller.bomb_x = scroller.ship_x + MIDDLE;
        scroller.bomb_y = scroller.ship_y + MIDDLE - SIGHT_DISTANCE;
        scroller.bomb_timer = BOMB_TICKS;
        scroller.sound = SOUND_BOMB;
    }
}

/* A volley takes the free slots in order: the middle shot, the left one, then the right one. */
static void
move_shots (uint8_t input)
{
    static RULES_GLOBAL uint8_t i, n_slots, to_fire;

    n_slots = scroller.gun ? SCROLLER_SHOT_SLOTS : SCROLLER_MAX_SHOTS;
    to_fire = 0;
    if (input & SCROLLER_FIRE && !scroller.reload)
        to_fire = scroller.gun ? scroller.gun : 1;
    cause = TILE_BREAKS_TO_SHOTS;
    for (i = 0; i != n_slots; ++i) {
        y = scroller.shot_y[i];
        if (y) {
            x = scroller.shot_x[i];
            x += scroller.shot_dx[i];
            y -= SHOT_SPEED;
            if (y < FIELD_TOP || OUTSIDE (x, FIELD_LEFT, FIELD_RIGHT) || break_terrain ())
                y = 0;
        } else if (to_fire) {
            x = 0;
            if (scroller.gun >= GUN_TWIN && to_fire != GUN_FAN)
                x = to_fire == GUN_TWIN ? -GUN_SPACING : GUN_SPACING;
            scroller.shot_dx[i] = scroller.gun == GUN_FAN ? (int8_t) x >> 1 : 0;
            x += scroller.ship_x + MIDDLE;
            y = scroller.ship_y;
            --to_fire;
            scroller.reload = scroller.gun ? scroller.gun_reload : SHIP_RELOAD_TICKS;
            scroller.events |= SCROLLER_EVENT_SHOT;
        } else {
            continue;
        }
        scroller.shot_x[i] = x;
        scroller.shot_y[i] = y;
    }
}

static void
move_ship (uint8_t input)
{
    static RULES_GLOBAL uint8_t speed;

    speed = scroller.is_fast ? FAST_SHIP_SPEED : SHIP_SPEED;
    if (input & SCROLLER_LEFT && (scroller.ship_x -= speed) < FIELD_LEFT)
        scroller.ship_x = FIELD_LEFT;
    if (input & SCROLLER_RIGHT && (scroller.ship_x += speed) > LAST_X)
        scroller.ship_x = LAST_X;
    if (input & SCROLLER_UP && (scroller.ship_y -= speed) < FIELD_TOP)
        scroller.ship_y = FIELD_TOP;
    if (input & SCROLLER_DOWN && (scroller.ship_y += speed) > LAST_Y)
        scroller.ship_y = LAST_Y;
    if (scroller.shield)
        --scroller.shield;
    if (scroller.reload)
        --scroller.reload;
    move_bomb (input);
    move_shots (input);
}

/* The current enemy is a power-up, at x and y. */
static void
offer_power_up (void)
{
    static RULES_GLOBAL uint8_t gift;

    if (!NEAR (x, scroller.ship_x, POWER_UP_REACH) || !NEAR (y, scroller.ship_y, POWER_UP_REACH))
        return;
    scroller.enemy_state[enemy] = ENEMY_ABSENT;
    scroller.points += type[TYPE_SCORE];
    scroller.sound = SOUND_PICKUP;
    gift = type[TYPE_WEAPON];
    if (gift == GIFT_LIFE) {
        scroller.events |= SCROLLER_EVENT_LIFE;
    } else if (gift == GIFT_SHIELD) {
        scroller.armour = 1;
    } else if (gift == GIFT_SPEED) {
        scroller.is_fast = 1;
    } else if (gift != GIFT_POINTS) {
        scroller.gun = gift;
        scroller.gun_reload = type[TYPE_RELOAD_TICKS];
        scroller.gun_damage = type[TYPE_HIT_POINTS];
    }
}
