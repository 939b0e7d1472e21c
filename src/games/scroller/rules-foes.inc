/* SPDX-License-Identifier: MIT-0
 *
 * Part of rules.c. The deep rules for enemies: waves, large bosses, damage, and what they leave. */

/* Waves. Only the latest one can give its prize. */

static void
read_wave (void)
{
    static RULES_GLOBAL const uint8_t *wave;

    wave = scroller_stage + scroller.place.walk;
    if (scroller.place.walk_skip || wave[0] != WALK_WAVE)
        return;
    scroller.place.walk += WALK_WAVE_SIZE;
    scroller.wave_type = wave[1];
    scroller.wave_left = scroller.wave_to_come = wave[2];
    scroller.wave_prize = wave[3];
    for (enemy = 0; enemy < SCROLLER_MAX_ENEMIES; ++enemy)
        scroller.enemy_leaves[enemy] &= LEAVES_IN_WAVE - 1;
}

/* Returns LEAVES_IN_WAVE if a new enemy of type @number belongs to the wave, or else 0. */
static uint8_t
join_wave (uint8_t number)
{
    if (!scroller.wave_to_come || number != scroller.wave_type)
        return 0;
    --scroller.wave_to_come;
    return LEAVES_IN_WAVE;
}

/* Large bosses */

/* The current enemy is a part. */
static void
follow_core (void)
{
    static const int8_t across[] = { 0, -SPRITE_SIZE, SPRITE_SIZE, -SPRITE_SIZE, 0, SPRITE_SIZE };
    static const uint8_t down[] = { 0, 0, 0, SPRITE_SIZE, SPRITE_SIZE, SPRITE_SIZE };

    x = scroller.enemy_x[0] + (uint8_t) across[enemy];
    y = scroller.enemy_y[0] + down[enemy];
}

/* The core stops short of the edges by the width of a part, and leaves the ship room below. */
static void
keep_body_in_view (void)
{
    if (OUTSIDE (x, FIELD_LEFT + SPRITE_SIZE, LAST_X - SPRITE_SIZE + 1))
        x = scroller.enemy_x[0];
    if (OUTSIDE (y, FIELD_TOP, LAST_Y - 2 * SPRITE_SIZE + 1))
        y = scroller.enemy_y[0];
}

/* Starts a phase, for the core that has just begun in slot 0. Returns its ticks of entrance. */
static uint8_t
build_body (void)
{
    static RULES_GLOBAL const uint8_t *body;

    body = scroller_definitions + WORD_AT (type, TYPE_PATH) - BODY_SIZE;
    scroller.scroll_lag = body[BODY_SCROLL_LAG];
    scroller.boss_guards = body[BODY_GUARDS];
    scroller.boss_step[0] = body[BODY_STEP];
    scroller.boss_step[1] = body[BODY_STEP + 1];
    scroller.boss_health = 0xFFFF;
    for (enemy = BOSS_PARTS; enemy != 0; --enemy) {
        x = (body + BODY_PARTS - 1)[enemy];
        if (x) {
            begin_enemy (x - 1);
            follow_core ();
            scroller.enemy_x[enemy] = x;
            scroller.enemy_y[enemy] = y;
        }
    }
    return body[BODY_ENTRANCE_TICKS];
}

static void
enter_boss (void)
{
    enemy = 0;
    begin_enemy (scroller.boss_type);
    scroller.enemy_x[0] = BOSS_START_X;
    scroller.enemy_y[0] = BOSS_START_Y;
    scroller.enemy_mirrored[0] = 0;
    scroller.boss = BOSS_PRESENT;
    scroller.boss_entrance = build_body ();
}

/* Damage. Throughout, the current enemy is at x and y. */

static RULES_GLOBAL uint8_t damage;

/* A free slot's y of 0 is above every enemy that can be hit. */
#define MISSES(slot)                                                                               \
    ((uint8_t) (scroller.shot_y[slot] - y) >= SPRITE_SIZE + SCROLL_SPEED ||                        \
     (uint8_t) (scroller.shot_x[slot] - x) >= SPRITE_SIZE)

/* Only one of the basic gun's shots hits an enemy in a tick. */
static void
count_damage (void)
{
    static RULES_GLOBAL uint8_t i;

    damage = 0;
    if (scroller.bomb_timer == BLAST_TICKS && habitat == HABITAT_GROUND &&
        NEAR (x + MIDDLE, scroller.bomb_x, BOMB_REACH) &&
        NEAR (y + MIDDLE, scroller.bomb_y, BOMB_REACH))
        damage = BOMB_DAMAGE;
    if (traits & TRAIT_BOMBS_ONLY)
        return;
    /* Most ticks have no hit, which this finds in a third of the loop's time. */
    if (MISSES (0) && MISSES (1) && MISSES (2) && MISSES (3) && MISSES (4) && MISSES (5))
        return;
    for (i = 0; i < SCROLLER_SHOT_SLOTS; ++i) {
        if (!MISSES (i)) {
            scroller.shot_y[i] = 0;
            damage += scroller.gun_damage;
            ++damage;
            if (!scroller.gun)
                return;
        }
    }
}

/* Returns whether the enemy was destroyed. */
static uint8_t
take_shots (void)
{
    static RULES_GLOBAL uint8_t is_core;

    count_damage ();
    is_core = 0;
    if (habitat == HABITAT_LARGE_BOSS)
        is_core = 1;
    if (damage && (traits & TRAIT_ARMOURED || (is_core && scroller.boss_guards))) {
        damage = 0;
        scroller.sound = SOUND_CLINK;
    }
    if (is_core) {
        damage += scroller.boss_wound;
        scroller.boss_wound = 0;
    }
    if (!damage)
        return 0;
    scroller.enemy_flash[enemy] = FLASH_TICKS;
    scroller.events |= SCROLLER_EVENT_HIT;
    if (traits & TRAIT_WEAK_POINT) {
        scroller.boss_wound += damage;
        return 0;
    }
    do {
        /* The bar counts the core, and its parts if they guard it. */
        if (is_core || (scroller.boss_guards && habitat == HABITAT_PART)) {
            scroller.boss_health -= WORD_AT (scroller.boss_step, 0);
            scroller.sound = SOUND_BOSS_HIT;
        }
        if (--scroller.enemy_hit_points[enemy] == 0)
            return 1;
    } while (--damage);
    return 0;
}

/* Everything on the screen goes up with a core, and leaves nothing. */
static void
destroy_body (void)
{
    static RULES_GLOBAL uint8_t i;

    for (i = 1; i < SCROLLER_MAX_ENEMIES; ++i) {
        if (scroller.enemy_state[i] != ENEMY_ABSENT) {
            scroller.enemy_state[i] = ENEMY_EXPLODING;
            scroller.enemy_timer[i] = EXPLOSION_TICKS;
            scroller.enemy_leaves[i] = 0;
        }
    }
}

static void
count_kill (void)
{
    if (scroller.enemy_leaves[enemy] & LEAVES_IN_WAVE && --scroller.wave_left == 0)
        scroller.enemy_leaves[enemy] = scroller.wave_prize;
    if (habitat == HABITAT_LARGE_BOSS)
        destroy_body ();
    if (traits & TRAIT_LASTS)
        return;
    if (habitat == HABITAT_PART && scroller.boss_guards)
        --scroller.boss_guards;
    if (habitat == HABITAT_BOSS || habitat == HABITAT_LARGE_BOSS)
        --scroller.n_bosses;
    if (habitat == HABITAT_LARGE_BOSS) {
        scroller.boss = BOSS_NONE;
        scroller.scroll_lag = 0;
    }
}

/* The current enemy's explosion has just ended. */
static void
leave_remains (void)
{
    x = scroller.enemy_leaves[enemy] & (LEAVES_IN_WAVE - 1);
    if (!x)
        return;
    begin_enemy (x - 1);
    if (habitat == HABITAT_LARGE_BOSS)
        build_body ();
}
