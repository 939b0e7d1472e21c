#include "games/dungeon/solving/planner.h"

#include "games/dungeon/solving/spending.h"
#include "games/solving/agenda.h"

#define MOST_SCENES 8000
#define EFFORT_PER_SCENE 40 /* in ticks that take as long */

/* Added to a goal's ticks, so that he first does what costs nothing. */
#define COST_OF_SPENDING 500
#define COST_OF_HUNTING 5000 /* for what monsters may drop */
#define COST_PER_MONSTER_MET 8
#define NOT_A_GOAL G_MAXUINT

/* An imagined state, and how it came about. */
typedef struct {
    DungeonState state;
    guint parent;
    Option option;
    gboolean declines;
    guint n_ticks;
    gboolean is_goal;
} Scene;

typedef struct {
    Planner *planner;
    gboolean wants_only_win;
    GArray *scenes;
    GHashTable *seen;
    Agenda *agenda;
} Dream;

static Scene *
scene_at (const Dream *dream, guint index)
{
    return &g_array_index (dream->scenes, Scene, index);
}

static RoomTerrain
find_terrain (const Planner *planner)
{
    return terrain_of_room (planner->imaginer.blueprint, actor_room (&planner->imaginer));
}

guint64
planner_digest (const Planner *planner)
{
    const RoomTerrain terrain = find_terrain (planner);

    return digest_bytes (digest_bytes (dungeon.room, dungeon.flags, sizeof dungeon.flags),
                         &terrain.blocks, sizeof terrain.blocks);
}

static guint8
count_supply (const DungeonState *state, guint supply)
{
    return supply == SUPPLY_KEYS ? state->keys : state->carried[supply];
}

/* Other rooms' monsters and locks are left out, as there would be no end to their combinations. */
static guint64
identify (const RoomTerrain *terrain)
{
    const CellSet region = terrain_find_region (terrain, walker_cell (HERO));
    const guint8 bytes[] = { dungeon.room, dungeon.slain[dungeon.room], dungeon.locked_sides };
    guint64 key = 0;

    for (guint supply = 0; supply < N_SUPPLIES; supply++)
        key = key << 1 | (count_supply (&dungeon, supply) > 0);
    key = digest_bytes (key, bytes, sizeof bytes);
    key = digest_bytes (key, &dungeon, offsetof (DungeonState, blocked_edges));
    return digest_bytes (key, &region, sizeof region);
}

/* A scene that is like an earlier one is followed only if he has more of something that is short.
 */
static gboolean
is_worth_following (Dream *dream, const RoomTerrain *terrain)
{
    const guint64 key = identify (terrain);
    guint8 *most = g_hash_table_lookup (dream->seen, &key);
    gboolean is_richer = !most;

    if (!most)
        g_hash_table_insert (dream->seen, g_memdup2 (&key, sizeof key),
                             most = g_malloc0 (N_SUPPLIES));
    for (guint supply = 0; supply < N_SUPPLIES; supply++) {
        const guint8 count =
            MIN (count_supply (&dungeon, supply), dream->planner->survey->most_asked[supply]);

        is_richer |= count > most[supply];
        most[supply] = MAX (most[supply], count);
    }
    return is_richer;
}

static void
remember_state (Planner *planner)
{
    const GArray *flags = planner->survey->blueprint->ledger->flags;

    for (guint i = 0; i < sizeof dungeon.flags; i++)
        planner->seen_flags[i] |= dungeon.flags[i];
    for (guint flag = 0; flag < MIN (flags->len, QUEST_MAX_FLAGS); flag++)
        planner->seen_flags[flag / 8] |= (g_array_index (flags, Flag, flag).role == ROLE_CARD)
                                         << flag % 8;
    for (guint supply = 0; supply < N_SUPPLIES; supply++)
        planner->most_had[supply] =
            MAX (planner->most_had[supply], count_supply (&dungeon, supply));
}

static gboolean
has_new_flag (const Planner *planner)
{
    for (guint i = 0; i < sizeof dungeon.flags; i++)
        if (dungeon.flags[i] & ~planner->seen_flags[i])
            return TRUE;
    return FALSE;
}

/* What the rulebook's state costs as a goal, besides its ticks, having come from @before by @deed.
 */
static guint
judge_goal (const Dream *dream, const DungeonState *before, Deed deed)
{
    const Planner *planner = dream->planner;
    const DungeonState *first = &scene_at (dream, 0)->state;
    gboolean has_spent = FALSE, is_new = has_new_flag (planner) || deed.kind == DEED_TAKE;

    if (dungeon.outcome == OUTCOME_WON)
        return 0;
    if (dream->wants_only_win)
        return deed.kind == DEED_TAKE && before->room == first->room ? 0 : NOT_A_GOAL;
    for (guint supply = 0; supply < N_SUPPLIES; supply++)
        has_spent |= count_supply (&dungeon, supply) < count_supply (first, supply);
    for (guint supply = 0; supply < N_SUPPLIES; supply++)
        is_new |= count_supply (&dungeon, supply) > planner->most_had[supply] &&
                  planner->most_had[supply] < (has_spent ? 1 : planner->survey->most_asked[supply]);
    is_new |= deed.kind == DEED_WALK && dungeon.keys < before->keys;
    return is_new ? (has_spent ? COST_OF_SPENDING : 0U) : NOT_A_GOAL;
}

static void
add_scene (Dream *dream, Scene scene, guint extra_cost)
{
    scene.state = dungeon;
    agenda_add (dream->agenda, scene.n_ticks + extra_cost, dream->scenes->len);
    g_array_append_val (dream->scenes, scene);
}

/* Returns whether a question was asked. */
static gboolean
imagine_option (Dream *dream, guint parent, Option option, gboolean declines)
{
    Planner *planner = dream->planner;
    const DungeonState before = scene_at (dream, parent)->state;
    Scene scene = {
        .parent = parent, option, declines, scene_at (dream, parent)->n_ticks + option.n_ticks
    };
    Deed deed = { 0 };
    guint cost;

    dungeon = before;
    planner->imaginer.was_asked = FALSE;
    for (guint i = 0; i < option.count; i++) {
        deed = g_array_index (planner->options->deeds, Deed, option.first + i);
        deed.declines = declines;
        if (deed.kind == DEED_FIGHT && planner->is_unbeatable[dungeon.room])
            return FALSE;
        actor_do (&planner->imaginer, deed);
    }
    if (dungeon.room != before.room)
        scene.n_ticks += dungeon.n_alive * COST_PER_MONSTER_MET;
    cost = judge_goal (dream, &before, deed);
    if (cost == NOT_A_GOAL)
        add_scene (dream, scene, 0);
    if (cost == NOT_A_GOAL && deed.kind == DEED_FIGHT && !dream->wants_only_win &&
        planner->survey->blueprint->ledger->drops->len > 0)
        cost = COST_OF_HUNTING;
    scene.is_goal = TRUE;
    if (cost != NOT_A_GOAL)
        add_scene (dream, scene,
                   cost + search_random (planner->imaginer.search, planner->whim + 1));
    return planner->imaginer.was_asked && deed.kind == DEED_WALK;
}

static void
follow (Dream *dream, guint index)
{
    Planner *planner = dream->planner;
    const RoomTerrain terrain = find_terrain (planner);

    if (dungeon.outcome || dungeon.leaving != NO_DIRECTION || !is_worth_following (dream, &terrain))
        return;
    planner->imaginer.search->effort += EFFORT_PER_SCENE;
    options_list (planner->options, &planner->imaginer, &terrain, index == 0);
    for (guint i = 0; i < planner->options->options->len; i++) {
        const Option option = g_array_index (planner->options->options, Option, i);

        if (imagine_option (dream, index, option, FALSE))
            imagine_option (dream, index, option, TRUE);
    }
}

static Reach *
reach_new_from_here (const Planner *planner)
{
    planner->imaginer.search->effort += (guint64) EFFORT_PER_SCENE * planner->imaginer.rooms->len;
    return reach_new_in_game (planner->survey, &dungeon, walker_cell (HERO),
                              planner->imaginer.rooms);
}

static gboolean
is_hopeful (const Planner *planner)
{
    g_autofree Reach *reach = reach_new_from_here (planner);
    g_autofree Reach *shortfall = spending_find_shortfall (reach, goal_is_won);

    return !shortfall;
}

static GArray *
dup_plan (const Dream *dream, guint index)
{
    const GArray *deeds = dream->planner->options->deeds;
    GArray *plan = g_array_new (FALSE, FALSE, sizeof (PlannedDeed));

    for (; index > 0; index = scene_at (dream, index)->parent) {
        const Scene *scene = scene_at (dream, index);

        dungeon = scene->state;
        for (guint i = scene->option.count; i-- > 0;) {
            PlannedDeed planned = { g_array_index (deeds, Deed, scene->option.first + i),
                                    i + 1 == scene->option.count ? planner_digest (dream->planner)
                                                                 : 0 };

            planned.deed.declines = scene->declines;
            g_array_prepend_val (plan, planned);
        }
    }
    return plan;
}

/* If he @is_hopeless, any goal will do, to show how far he can get. */
static GArray *
dream_of_plan (Planner *planner, gboolean wants_only_win, gboolean is_hopeless)
{
    g_autoptr (GArray) scenes = g_array_new (FALSE, FALSE, sizeof (Scene));
    g_autoptr (GHashTable) seen =
        g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, g_free);
    g_autoptr (Agenda) agenda = agenda_new ();
    Dream dream = { planner, wants_only_win, scenes, seen, agenda };
    GArray *plan = NULL;

    g_array_set_size (planner->options->deeds, 0);
    add_scene (&dream, (Scene){ 0 }, 0);
    while (!plan && agenda->len > 0 && search_goes_on (planner->imaginer.search)) {
        const guint index = agenda_take (agenda);

        dungeon = scene_at (&dream, index)->state;
        if (!scene_at (&dream, index)->is_goal) {
            if (scenes->len < MOST_SCENES)
                follow (&dream, index);
        } else if (dungeon.outcome == OUTCOME_WON || is_hopeless || is_hopeful (planner)) {
            plan = dup_plan (&dream, index);
        }
    }
    dungeon = scene_at (&dream, 0)->state;
    return plan;
}

GArray *
planner_find_plan (Planner *planner)
{
    g_autofree Reach *on_foot = reach_new_from_here (planner);
    GArray *plan;

    remember_state (planner);
    reach_explore (on_foot);
    if (on_foot->wins && (plan = dream_of_plan (planner, TRUE, FALSE)))
        return plan;
    plan = dream_of_plan (planner, FALSE, FALSE);
    return plan || is_hopeful (planner) ? plan : dream_of_plan (planner, FALSE, TRUE);
}
