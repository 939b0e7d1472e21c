#include "games/dungeon/solving/deeds.h"

#include "games/dungeon/solving/errand.h"

#define MOST_SETTLING_TICKS 4000 /* as triggers can set each other off for ever */
#define READING_TICKS 16         /* so that whoever watches the win can glance at each page */
#define FROZEN_TICKS 200
#define MOST_HINDRANCES 64
#define N_RETRIES 2

static const guint8 controls[] = { DUNGEON_UP, DUNGEON_RIGHT, DUNGEON_DOWN, DUNGEON_LEFT };

const RoomPlan *
actor_room (const Actor *actor)
{
    return &actor->blueprint->rooms[playlist_get (actor->rooms, dungeon.room)];
}

static void
freeze (void)
{
    for (guint monster = 0; monster < DUNGEON_MAX_MONSTERS; monster++) {
        const gboolean is_gone = dungeon.monster_state[monster] == MONSTER_ABSENT ||
                                 dungeon.monster_state[monster] == MONSTER_DYING;

        dungeon.monster_state[monster] = is_gone ? MONSTER_ABSENT : MONSTER_APPEARING;
        dungeon.monster_timer[monster] = FROZEN_TICKS;
    }
    dungeon.hurt[HERO] = FROZEN_TICKS;
}

static void
tick (Actor *actor, guint8 input)
{
    if (dungeon.outcome)
        return;
    if (actor->route)
        route_hold (actor->route, input, 1);
    else
        freeze ();
    dungeon_tick (input);
    actor->search->effort++;
}

static gboolean
is_busy (void)
{
    return dungeon.page || dungeon.leaving != NO_DIRECTION || dungeon.outcome;
}

static void
read_page (Actor *actor, gboolean declines)
{
    actor->was_asked |= dungeon.answer != 0;
    for (guint i = 0; i < (actor->route ? READING_TICKS : 1); i++)
        tick (actor, 0);
    if (dungeon.answer && declines)
        tick (actor, DUNGEON_RIGHT);
    tick (actor, DUNGEON_ATTACK);
}

void
actor_settle (Actor *actor, gboolean declines)
{
    const guint64 end = actor->search->effort + MOST_SETTLING_TICKS;

    while (!dungeon.outcome && (is_busy () || dungeon.pending) && actor->search->effort < end) {
        if (dungeon.page)
            read_page (actor, declines);
        else
            tick (actor, 0);
    }
}

static guint
find_monsters_in_the_way (const RoomTerrain *terrain)
{
    const CellSet region = terrain_find_region (terrain, walker_cell (HERO));
    guint monsters = 0;

    for (guint i = 0; i < DUNGEON_MAX_MONSTERS; i++)
        if (dungeon.monster_state[i] && cell_set_has (&region, walker_cell (i)))
            monsters |= 1 << i;
    return monsters;
}

/* If he is killed or gets stuck, he tries again with a wider beam, and first kills the monsters. */
static gboolean
run_errand (Actor *actor, ErrandKind kind, guint what, gboolean is_reckless)
{
    const RoomTerrain terrain = terrain_of_room (actor->blueprint, actor_room (actor));
    const DungeonState before = dungeon;
    const guint length = actor->route->len;

    for (guint n = 0, width = actor->beam_width;; n++, width *= 3) {
        if (!dungeon.outcome && errand_run ((Errand){ kind, what, &terrain, is_reckless },
                                            actor->search, width, actor->route))
            return TRUE;
        if (n == N_RETRIES || !search_goes_on (actor->search))
            return FALSE;
        dungeon = before;
        g_byte_array_set_size (actor->route, length);
        if (n == 0 && kind != ERRAND_WAIT)
            errand_run ((Errand){ ERRAND_KILL, find_monsters_in_the_way (&terrain), &terrain },
                        actor->search, 2 * width, actor->route);
        if (is_busy () && dungeon.outcome != OUTCOME_LOST)
            return FALSE;
    }
}

static void
choose (Actor *actor, guint8 item)
{
    for (guint i = 0; i < QUEST_MAX_ITEMS && dungeon.chosen != item; i++) {
        tick (actor, DUNGEON_BUTTONS);
        tick (actor, 0);
    }
}

static void
await_shot (Actor *actor)
{
    while (!actor->route && dungeon.shot & (SHOT_BOMB | SHOT_ARROW | SHOT_BOOMERANG) && !is_busy ())
        tick (actor, 0);
    if (actor->route && !is_busy ())
        run_errand (actor, ERRAND_WAIT, 0, FALSE);
}

/* Turning to face something solid touches it, which may start a conversation. */
static void
use_item (Actor *actor, Deed deed)
{
    const int ahead = cell_number_beside (deed.cell, deed.direction);
    const gboolean is_bomb =
        actor->blueprint->ledger->supplies[deed.item - 1]->effect == EFFECT_BOMBS;
    const gboolean is_solid = ahead != NO_CELL_NUMBER && dungeon.cells[ahead] & CELL_WALK;

    if (is_solid && !is_bomb && dungeon.facing[HERO] != deed.direction) {
        tick (actor, controls[deed.direction]);
        actor_settle (actor, TRUE);
        tick (actor, 0);
    }
    tick (actor, DUNGEON_USE | (is_solid || is_bomb ? 0 : controls[deed.direction]));
    await_shot (actor);
}

static void
act (Actor *actor, Deed deed)
{
    const guint8 control = controls[deed.direction];

    if (dungeon.ignored || dungeon.bumped != NOWHERE || dungeon.held & DUNGEON_USE ||
        deed.kind == DEED_TAKE)
        tick (actor, 0);
    switch ((DeedKind) deed.kind) {
    case DEED_WALK:
        for (guint i = 0; i < CELL_SIZE / 2 && !is_busy (); i++)
            tick (actor, control);
        break;
    case DEED_TOUCH:
        tick (actor, control);
        break;
    case DEED_SWING:
        tick (actor, control | DUNGEON_ATTACK);
        break;
    case DEED_USE:
        use_item (actor, deed);
        break;
    case DEED_PUSH:
        for (guint i = 0; i <= PUSH_TICKS && !is_busy (); i++)
            tick (actor, control);
        break;
    default:
        break;
    }
    actor_settle (actor, deed.declines);
}

/* Imagining */

static void
imagine_fight (Actor *actor, Deed deed)
{
    for (quest_monster = 0; quest_monster < DUNGEON_MAX_MONSTERS; quest_monster++)
        if (deed.monsters >> quest_monster & 1)
            dungeon_strike (G_MAXUINT8);
    if (actor->blueprint->is_adventure)
        dungeon.pending |= PENDING_CHECK;
    freeze ();
    actor_settle (actor, deed.declines);
}

static void
imagine (Actor *actor, Deed deed)
{
    const guint8 cell = deed.kind == DEED_FIGHT ? walker_cell (HERO) : deed.cell;

    dungeon.x[HERO] = X_OF (cell);
    dungeon.y[HERO] = Y_OF (cell);
    dungeon.stood = cell;
    dungeon.bumped = NOWHERE;
    dungeon.wanted = NO_DIRECTION;
    dungeon.knock[HERO] = dungeon.swing = dungeon.shot = dungeon.held = dungeon.ignored = 0;
    if (deed.item)
        dungeon.chosen = deed.item;
    if (deed.kind == DEED_FIGHT)
        imagine_fight (actor, deed);
    else
        act (actor, deed);
}

/* Playing */

/* The first thing on his way to @target that no errand deals with: a bush, or a cell that talks. */
static gboolean
find_hindrance (const Actor *actor, guint target, Deed *deed, gboolean *is_reckless)
{
    RoomTerrain terrain = terrain_of_room (actor->blueprint, actor_room (actor));
    guint16 distances[ROOM_CELLS];
    guint cell = walker_cell (HERO);

    cell_set_remove (&terrain.eventful, cell);
    cell_set_add (&terrain.floor, cell);
    terrain_measure_walks (&terrain, target, distances);
    *is_reckless = FALSE;
    while (cell != target && distances[cell] != NO_WALK) {
        Side best = SIDE_NORTH;
        guint next = cell;

        for (Side side = 0; side < N_SIDES; side++) {
            const int beside = cell_number_beside (cell, side);

            if (beside != NO_CELL_NUMBER && distances[beside] < distances[next]) {
                next = beside;
                best = side;
            }
        }
        *deed = (Deed){ cell_set_has (&terrain.bushes, next) ? DEED_SWING : DEED_WALK, cell, best,
                        .declines = TRUE };
        if (cell_set_has (&terrain.bushes, next) || cell_set_has (&terrain.talkative, next))
            return TRUE;
        *is_reckless |= cell_set_has (&terrain.hurting, next);
        cell = next;
    }
    return FALSE;
}

static gboolean
go_to (Actor *actor, guint cell, gboolean is_reckless)
{
    return run_errand (actor, ERRAND_GO, cell, is_reckless) && !is_busy () && !dungeon.pending &&
           dungeon.x[HERO] == X_OF (cell) && dungeon.y[HERO] == Y_OF (cell);
}

static gboolean
clear_way (Actor *actor, guint target, gboolean *is_reckless)
{
    const guint8 room = dungeon.room;
    Deed hindrance;

    for (guint n = 0; find_hindrance (actor, target, &hindrance, is_reckless); n++) {
        if (n == MOST_HINDRANCES || !go_to (actor, hindrance.cell, *is_reckless))
            return FALSE;
        act (actor, hindrance);
        if (dungeon.outcome || dungeon.room != room)
            return FALSE;
    }
    return TRUE;
}

static gboolean
fight (Actor *actor, Deed deed)
{
    gboolean is_reckless = FALSE;

    for (guint monster = 0; monster < DUNGEON_MAX_MONSTERS; monster++)
        if (deed.monsters >> monster & 1 && !clear_way (actor, walker_cell (monster), &is_reckless))
            return FALSE;
    if (!run_errand (actor, deed.item ? ERRAND_SHOOT : ERRAND_KILL, deed.monsters, FALSE))
        return FALSE;
    /* A monster leaves its drop as it vanishes. */
    while (actor->blueprint->ledger->drops->len > 0 && dungeon.n_alive == 0 && !is_busy () &&
           memchr (dungeon.monster_state, MONSTER_DYING, DUNGEON_MAX_MONSTERS))
        tick (actor, 0);
    return TRUE;
}

static gboolean
play (Actor *actor, Deed deed)
{
    gboolean is_reckless;

    if (deed.item) {
        tick (actor, 0);
        choose (actor, deed.item);
    }
    if (deed.kind == DEED_FIGHT)
        return fight (actor, deed);
    if (!clear_way (actor, deed.cell, &is_reckless) || !go_to (actor, deed.cell, is_reckless))
        return FALSE;
    while (deed.kind == DEED_USE && dungeon.shot && !is_busy ())
        tick (actor, 0);
    act (actor, deed);
    return TRUE;
}

gboolean
actor_do (Actor *actor, Deed deed)
{
    gboolean has_acted = TRUE;

    if (actor->route)
        has_acted = play (actor, deed);
    else
        imagine (actor, deed);
    actor_settle (actor, has_acted ? deed.declines : TRUE);
    return has_acted;
}
