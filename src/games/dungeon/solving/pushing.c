#include "games/dungeon/solving/pushing.h"

#include "games/solving/agenda.h"

#define MOST_POSITIONS 30000
#define NO_PUSHES G_MAXUINT8
#define EAGERNESS 3 /* how much more the pushes that are left count than those made */
#define EFFORT_PER_POSITION 4

typedef struct {
    CellSet blocks;
    guint parent;
    guint n_pushes;
    Deed push; /* which led here */
} Position;

typedef struct {
    const RoomTerrain *terrain;
    const PushGoal *goal;
    CellSet open;                 /* where he could walk if there were no blocks */
    guint8 (*pushes)[ROOM_CELLS]; /* to each cell that is to be covered, for a block alone */
    GArray *positions;
    GHashTable *seen;
    Agenda *agenda;
} Puzzle;

/* Pulls a block away from @target. */
static void
count_pushes (const Puzzle *puzzle, guint target, guint8 *pushes)
{
    guint8 queue[ROOM_CELLS] = { target };

    memset (pushes, NO_PUSHES, ROOM_CELLS);
    pushes[target] = 0;
    for (guint head = 0, tail = 1; head < tail; head++) {
        for (Side side = 0; side < N_SIDES; side++) {
            const int block = cell_number_beside (queue[head], side);
            const int hero = block == NO_CELL_NUMBER ? block : cell_number_beside (block, side);

            if (hero != NO_CELL_NUMBER && pushes[block] == NO_PUSHES &&
                cell_set_has (&puzzle->terrain->accepting, block) &&
                cell_set_has (&puzzle->open, hero))
                pushes[queue[tail++] = block] = pushes[queue[head]] + 1;
        }
    }
}

/* Returns G_MAXUINT if too few blocks can still get where they are wanted. */
static guint
estimate_pushes (const Puzzle *puzzle, const CellSet *blocks)
{
    CellSet useful = { 0 };
    guint total = 0, n_targets = 0;

    FOR_EACH_CELL (target, &puzzle->goal->covered) {
        guint least = NO_PUSHES;

        FOR_EACH_CELL (block, blocks) {
            /* A block that is already on another target is better left there. */
            const gboolean is_placed =
                block != target && cell_set_has (&puzzle->goal->covered, block);

            if (puzzle->pushes[target][block] == NO_PUSHES)
                continue;
            least = MIN (least, puzzle->pushes[target][block] + is_placed * (guint) ROOM_COLUMNS);
            cell_set_add (&useful, block);
        }
        if (least == NO_PUSHES)
            return G_MAXUINT;
        total += least;
        n_targets++;
    }
    FOR_EACH_CELL (block, &useful)
        n_targets -= n_targets > 0;
    return n_targets > 0 ? G_MAXUINT : total;
}

static CellSet
find_region (const Puzzle *puzzle, const Position *position)
{
    return cell_set_spread (cell_set_of (position->push.cell),
                            cell_set_without (puzzle->open, position->blocks));
}

static void
add_position (Puzzle *puzzle, Position position)
{
    const guint estimate = estimate_pushes (puzzle, &position.blocks);
    CellSet region;
    guint64 digest;

    if (estimate == G_MAXUINT)
        return;
    region = find_region (puzzle, &position);
    digest = digest_bytes (cell_set_next (&region, 0), &position.blocks, sizeof position.blocks);
    if (!g_hash_table_add (puzzle->seen, g_memdup2 (&digest, sizeof digest)))
        return;
    agenda_add (puzzle->agenda, position.n_pushes + EAGERNESS * estimate, puzzle->positions->len);
    g_array_append_val (puzzle->positions, position);
}

static void
try_pushes (Puzzle *puzzle, guint index, CellSet region)
{
    const Position from = g_array_index (puzzle->positions, Position, index);
    const CellSet free = cell_set_without (puzzle->terrain->accepting, from.blocks);

    FOR_EACH_CELL (block, &from.blocks) {
        for (Side side = 0; side < N_SIDES; side++) {
            const int hero = cell_number_beside (block, OPPOSITE (side));
            const int ahead = cell_number_beside (block, side);
            Position next = { from.blocks, index, from.n_pushes + 1, { DEED_PUSH, hero, side } };

            if (hero == NO_CELL_NUMBER || ahead == NO_CELL_NUMBER ||
                !cell_set_has (&region, hero) || !cell_set_has (&free, ahead))
                continue;
            cell_set_remove (&next.blocks, block);
            cell_set_add (&next.blocks, ahead);
            add_position (puzzle, next);
        }
    }
}

static gboolean
is_solved (const Puzzle *puzzle, const Position *position, CellSet region)
{
    const PushGoal *goal = puzzle->goal;

    return cell_set_is_empty (cell_set_without (goal->covered, position->blocks)) &&
           (cell_set_is_empty (goal->reached) || cell_set_overlaps (goal->reached, region));
}

static GArray *
dup_pushes (const Puzzle *puzzle, guint index)
{
    GArray *pushes = g_array_new (FALSE, FALSE, sizeof (Deed));

    for (; index > 0; index = g_array_index (puzzle->positions, Position, index).parent)
        g_array_prepend_val (pushes, g_array_index (puzzle->positions, Position, index).push);
    return pushes;
}

GArray *
pushing_solve (const RoomTerrain *terrain, guint cell, const PushGoal *goal, guint64 *effort)
{
    g_autoptr (GArray) positions = g_array_new (FALSE, FALSE, sizeof (Position));
    g_autoptr (GHashTable) seen = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
    g_autoptr (Agenda) agenda = agenda_new ();
    g_autofree gpointer pushes = g_malloc ((gsize) ROOM_CELLS * ROOM_CELLS);
    const CellSet floor =
        cell_set_union (cell_set_union (terrain->floor, terrain->bushes), terrain->blocks);
    Puzzle puzzle = { terrain, goal,      cell_set_without (floor, terrain->eventful),
                      pushes,  positions, seen,
                      agenda };

    FOR_EACH_CELL (target, &goal->covered)
        count_pushes (&puzzle, target, puzzle.pushes[target]);
    add_position (&puzzle, (Position){ terrain->blocks, .push.cell = cell });
    while (agenda->len > 0 && positions->len < MOST_POSITIONS) {
        const guint index = agenda_take (agenda);
        const CellSet region = find_region (&puzzle, &g_array_index (positions, Position, index));

        *effort += EFFORT_PER_POSITION;
        if (is_solved (&puzzle, &g_array_index (positions, Position, index), region))
            return dup_pushes (&puzzle, index);
        try_pushes (&puzzle, index, region);
    }
    return NULL;
}
