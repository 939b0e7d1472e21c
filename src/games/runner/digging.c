/* A search by novelty, in order of time, from every start at once. A state is kept only if it has a
 * feature that no state has had with so much time left. A feature is the player's spot together
 * with the holes beside him, or with a door: a hole that could be entered from the side. */
#include "games/runner/digging.h"

#define MOST_TICKS 2048
#define NO_NODE 0
#define NO_GOLD 0
#define TRIPS_PER_PURPOSE 3
#define TIME_MASK 0xFF

static const guint table_bits[N_DETAILS] = { 19, 19, 19, 20 };

/* For each node, in ticks of the rulebook that take as long. */
static const guint efforts[N_DETAILS] = { 3, 5, 7, 12 };

typedef struct {
    guint32 parent;
    guint32 last_dig; /* this node or an ancestor */
    guint32 next;     /* in the queue for its tick */
    guint32 taken;    /* a bit for each piece of gold, by its number */
    Walker walker;
    guint16 origin;  /* the zone where the trip began */
    guint16 zone;    /* where he last stood on firm ground */
    guint16 gold;    /* the last piece that he took, of those that `origin` does not own */
    guint16 left_at; /* the tick when he first stood in another zone, or 0 */
    guint16 lid;     /* with no input, the hole that he waited for */
    guint8 input;
} Node;

typedef struct {
    guint16 spot;
    guint16 end;
} Hole;

typedef struct {
    Atlas *atlas;
    Ground *ground;
    Search *search;
    const Expedition *expedition;
    Detail detail;
    guint8 is_door[N_SPOTS];
    guint8 widest[N_SPOTS]; /* the longest row of holes that is worth digging here */
    guint32 gold_bits[N_SPOTS];
    Spots fetched; /* gold that some zone owns */

    Node *nodes;
    guint n_nodes;
    guint32 queues[MOST_TICKS];
    guint32 *features; /* a hash, and the most time left in TIME_MASK */
    guint n_features;
    GHashTable *purposes; /* how many trips have been found for each */
    gboolean has_news;
    gboolean is_done;

    Hole holes[RUNNER_MAX_HOLES + 1]; /* of the node being expanded, the newest first */
    guint n_holes;
} Digging;

static guint
most_features (const Digging *self)
{
    return (1U << table_bits[self->detail]) / 4 * 3;
}

static guint
most_nodes (const Digging *self)
{
    return (1U << table_bits[self->detail]) / 4;
}

/* Features */

static guint64
mix (guint64 hash, guint value)
{
    hash = (hash ^ value) * 0x9E3779B97F4A7C15;
    return hash ^ hash >> 29;
}

static gboolean
is_novel (Digging *self, guint64 hash, guint time_left)
{
    const guint mask = (1U << table_bits[self->detail]) - 1;
    guint32 mark = (guint32) (hash >> 32) | TIME_MASK;
    guint slot = hash & mask;

    while (self->features[slot] && (self->features[slot] | TIME_MASK) != mark)
        slot = (slot + 1) & mask;
    if (!self->features[slot])
        self->n_features++;
    else if ((self->features[slot] & TIME_MASK) > time_left)
        return FALSE;
    self->features[slot] = mark - TIME_MASK + time_left + 1;
    return TRUE;
}

/* Counts the holes to each side of him, in his row and the next, and says which are nearest. */
static guint
describe_near_holes (const Digging *self, const Walker *walker, guint *time_left)
{
    const int exact = self->detail >= DETAIL_DOOR_AND_NEAR_HOLES ? 2 : 1;
    guint description = 0;

    *time_left = RUNNER_HOLE_TICKS;
    for (const Hole *hole = self->holes; hole < self->holes + self->n_holes; hole++) {
        guint down = hole->spot % RUNNER_COLUMN_SIZE - walker->spot % RUNNER_COLUMN_SIZE;
        int across = hole->spot / RUNNER_COLUMN_SIZE - walker->spot / RUNNER_COLUMN_SIZE;

        if (down > 1 || hole->end <= walker->tick)
            continue;
        if (ABS (across) <= exact)
            description += 1U << (16 * down + 10 + across);
        else
            description += 1U << (16 * down + (across > 0 ? 4 : 0));
        *time_left = hole->end - walker->tick;
    }
    return description;
}

/* A door may be the end of a tunnel, so the holes that join it count too. */
static guint
describe_door (const Digging *self, const Hole *door, guint tick, guint *time_left)
{
    guint description = door->spot, end = door->end;

    for (Way side = WAY_LEFT; side <= WAY_RIGHT; side++) {
        guint length = 0;

        for (guint spot = door->spot + spot_offsets[side];
             self->ground->open_until[spot] > tick && length < 3; spot += spot_offsets[side]) {
            end = MIN (end, self->ground->open_until[spot]);
            length++;
        }
        description = description << 2 | length;
    }
    *time_left = end - tick;
    return description << 1 | (self->detail >= DETAIL_DOOR_AND_NEAR_HOLES &&
                               self->ground->open_until[door->spot - 1] > tick);
}

/* In another zone he goes on only while he is digging, or a door that he dug beforehand is open.
 * All else can be found by starting from there. */
static gboolean
has_novel_feature (Digging *self, const Node *node)
{
    const guint tick = node->walker.tick;
    const guint64 place = mix (mix (node->zone, node->gold << 16), node->walker.spot);
    guint near_time, near = describe_near_holes (self, &node->walker, &near_time);
    gboolean novel = (near || !node->left_at) && is_novel (self, mix (place, near), near_time);

    for (guint i = 0; i < self->n_holes && self->detail >= DETAIL_DOOR; i++) {
        const Hole *door = &self->holes[i];
        guint64 hash;
        guint time_left;

        if (!self->is_door[door->spot] || door->end <= tick ||
            (node->left_at && door->end >= node->left_at + RUNNER_HOLE_TICKS))
            continue;
        hash = mix (~place, describe_door (self, door, tick, &time_left));
        if (self->detail >= DETAIL_DOOR_AND_NEAR_HOLES || node->left_at)
            hash = mix (hash, near);
        novel |= is_novel (self, hash, time_left);
        for (guint j = 0; j < i && self->detail >= DETAIL_TWO_DOORS; j++)
            if (self->is_door[self->holes[j].spot])
                novel |= is_novel (self, mix (~hash, self->holes[j].spot), time_left);
    }
    return novel;
}

/* Trips */

static void
add_trip (Digging *self, const Node *last)
{
    g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (TripStep));
    Trip trip = { .to = last->walker.spot, .n_ticks = last->walker.tick };

    for (const Node *node = last; node->parent != NO_NODE; node = &self->nodes[node->parent]) {
        trip.from = self->nodes[node->parent].walker.spot;
        g_array_prepend_vals (
            steps, &(TripStep){ .spot = trip.from, .lid = node->lid, .input = node->input }, 1);
        for (guint spot = node->walker.fell_from; spot <= node->walker.spot; spot++)
            spots_add (&trip.passed, spot);
    }
    atlas_add_trip (self->atlas, &trip, (const TripStep *) steps->data, steps->len);
}

static guint
count_trips_like (const Digging *self, const Node *node, guint zone, gpointer *purpose)
{
    *purpose = GUINT_TO_POINTER ((node->origin * N_SPOTS + zone) * N_SPOTS + node->gold);
    return GPOINTER_TO_UINT (g_hash_table_lookup (self->purposes, *purpose));
}

/* Keeps a few trips for each purpose, as guards may spoil the quickest. */
static void
note_arrival (Digging *self, const Node *node)
{
    gpointer purpose;
    guint count = count_trips_like (self, node, node->zone, &purpose);

    if (count == TRIPS_PER_PURPOSE)
        return;
    g_hash_table_insert (self->purposes, purpose, GUINT_TO_POINTER (count + 1));
    add_trip (self, node);
    self->is_done |=
        self->expedition->focus && node->zone == node->origin && count + 1 == TRIPS_PER_PURPOSE;
    self->has_news |=
        node->zone == node->origin || !spots_have (&self->atlas->onward[node->origin], node->zone);
}

static gboolean
is_settled (const Digging *self, const Node *node)
{
    gpointer purpose;

    return node->gold != NO_GOLD &&
           count_trips_like (self, node, node->origin, &purpose) == TRIPS_PER_PURPOSE;
}

/* The search */

static void
offer (Digging *self, Node *node)
{
    guint32 *queue = &self->queues[node->walker.tick % MOST_TICKS];

    if (node->walker.tick >= MOST_TICKS || !has_novel_feature (self, node))
        return;
    if (node->input >= INPUT_DIG_LEFT)
        node->last_dig = self->n_nodes;
    node->next = *queue;
    *queue = self->n_nodes;
    self->nodes[self->n_nodes++] = *node;
}

static gboolean
is_wanted (const Digging *self, const Node *node, guint gold)
{
    return (!self->expedition->focus || gold == self->expedition->focus) &&
           !spots_have (&self->atlas->owned[node->origin], gold);
}

static void
try_move (Digging *self, Node node, Way way)
{
    guint zone;

    if (!ground_move (self->ground, &node.walker, way))
        return;
    node.input = 1 << way;
    for (guint spot = node.walker.fell_from; spot <= node.walker.spot; spot++) {
        if (self->gold_bits[spot] & ~node.taken && is_wanted (self, &node, spot))
            node.gold = spot;
        node.taken |= self->gold_bits[spot];
    }
    zone = self->atlas->zones[node.walker.spot];
    if (zone == node.origin) {
        node.zone = zone;
        if (node.gold != NO_GOLD)
            note_arrival (self, &node);
        node.gold = node.left_at = 0;
    } else if (zone != NO_ZONE && zone != node.zone) {
        node.zone = zone;
        note_arrival (self, &node);
        node.left_at = node.left_at ? node.left_at : node.walker.tick;
    }
    offer (self, &node);
}

static guint
count_holes_in_row (const Digging *self, guint spot)
{
    guint count = 0;

    for (guint i = 0; i < self->n_holes; i++)
        count += self->holes[i].spot % RUNNER_COLUMN_SIZE == spot % RUNNER_COLUMN_SIZE;
    return count;
}

static void
try_dig (Digging *self, Node node, Way side)
{
    guint spot = ground_dig (self->ground, &node.walker, side);

    if (!spot || count_holes_in_row (self, spot) >= self->widest[spot] ||
        (self->gold_bits[spot - 1] & ~node.taken && !spots_have (&self->fetched, spot - 1)))
        return;
    node.input = INPUT_DIG_LEFT << side;
    memmove (self->holes + 1, self->holes, self->n_holes++ * sizeof (Hole));
    self->holes[0] = (Hole){ spot, walker_hole_end (&node.walker) };
    self->ground->open_until[spot] = self->holes[0].end;
    offer (self, &node);
    self->ground->open_until[spot] = 0;
    memmove (self->holes, self->holes + 1, --self->n_holes * sizeof (Hole));
}

/* When a hole closes before the one below it, he can cross the first and still use the second. */
static void
try_wait (Digging *self, Node node)
{
    const guint16 *open_until = self->ground->open_until;

    for (guint i = self->n_holes; i-- > 0;) {
        const Hole *lid = &self->holes[i];

        if (open_until[lid->spot + 1] <= lid->end)
            continue;
        node.input = 0;
        node.walker.tick = lid->end + 1;
        node.walker.fell_from = node.walker.spot;
        node.lid = lid->spot;
        if (!open_until[node.walker.spot] || open_until[node.walker.spot] > node.walker.tick)
            offer (self, &node);
        return;
    }
}

static void
open_holes (Digging *self, const Node *node)
{
    self->n_holes = 0;
    for (guint32 index = node->last_dig; index != NO_NODE;) {
        const Node *dig = &self->nodes[index];
        Way side = dig->input == INPUT_DIG_LEFT ? WAY_LEFT : WAY_RIGHT;
        Hole hole = { dig->walker.spot + spot_offsets[side] + 1, walker_hole_end (&dig->walker) };

        if (hole.end <= node->walker.tick)
            break;
        self->ground->open_until[hole.spot] = hole.end;
        self->holes[self->n_holes++] = hole;
        index = self->nodes[dig->parent].last_dig;
    }
}

static void
expand (Digging *self, guint32 index)
{
    Node node = self->nodes[index];

    if (is_settled (self, &node))
        return;
    node.parent = index;
    open_holes (self, &node);
    for (Way way = 0; way < N_WAYS; way++)
        try_move (self, node, way);
    try_dig (self, node, WAY_LEFT);
    try_dig (self, node, WAY_RIGHT);
    if (self->detail >= DETAIL_DOOR_AND_NEAR_HOLES)
        try_wait (self, node);
    for (guint i = 0; i < self->n_holes; i++)
        self->ground->open_until[self->holes[i].spot] = 0;
    self->search->effort += efforts[self->detail];
}

/* Each row of a pit is narrower than the one above, so its width depends on the bricks below. */
static guint
count_rows_of_bricks (const Ground *ground, guint spot)
{
    guint count = 1;

    while ((++spot) % RUNNER_COLUMN_SIZE != 0 &&
           (ground->terrain[spot] == TERRAIN_BRICK ||
            ground->terrain[spot - RUNNER_COLUMN_SIZE] == TERRAIN_BRICK ||
            ground->terrain[spot + RUNNER_COLUMN_SIZE] == TERRAIN_BRICK))
        count++;
    return count;
}

static gboolean
is_in_focus (const Expedition *expedition, guint spot, guint rows_above)
{
    int across = (int) (spot / RUNNER_COLUMN_SIZE - expedition->focus / RUNNER_COLUMN_SIZE);
    int down = (int) (spot % RUNNER_COLUMN_SIZE - expedition->focus % RUNNER_COLUMN_SIZE);

    return !expedition->focus || (ABS (across) <= (int) expedition->radius &&
                                  down <= (int) expedition->radius && down >= -(int) rows_above);
}

static void
study_ground (Digging *self)
{
    const guint8 *terrain = self->ground->terrain;
    guint n_gold = 0;

    for (guint spot = 0; spot < N_SPOTS; spot++) {
        if (terrain[spot] == TERRAIN_GOLD)
            self->gold_bits[spot] = 1U << n_gold++ % 32;
        if (self->atlas->zones[spot] == spot && spots_count (&self->atlas->owned[spot]) > 1)
            spots_add_all (&self->fetched, &self->atlas->owned[spot]);
        if (terrain[spot] != TERRAIN_BRICK || !is_in_focus (self->expedition, spot, RUNNER_ROWS))
            continue;
        self->widest[spot] = count_rows_of_bricks (self->ground, spot) + 1 + self->detail;
        self->is_door[spot] = is_in_focus (self->expedition, spot, self->expedition->radius) &&
                              (terrain[spot - RUNNER_COLUMN_SIZE] < TERRAIN_BLOCK ||
                               terrain[spot + RUNNER_COLUMN_SIZE] < TERRAIN_BLOCK ||
                               terrain[spot + 1] == TERRAIN_LADDER);
    }
}

static gboolean
can_go_on (Digging *self)
{
    return self->n_nodes + N_WAYS + 3 <= most_nodes (self) &&
           self->n_features < most_features (self) && !self->is_done &&
           search_goes_on (self->search);
}

gboolean
digging_find_trips (Atlas *atlas, Search *search, const Expedition *expedition)
{
    const Detail detail = expedition->detail;
    g_autofree Digging *self = g_new (Digging, 1);

    *self = (Digging){ atlas, &atlas->ground, search, expedition, detail, .n_nodes = NO_NODE + 1 };
    self->nodes = g_new (Node, most_nodes (self));
    self->features = g_new0 (guint32, 1U << table_bits[detail]);
    self->purposes = g_hash_table_new (NULL, NULL);
    study_ground (self);
    for (guint spot = 0; spot < N_SPOTS; spot++)
        if (atlas->zones[spot] != NO_ZONE && spots_have (&expedition->starts, spot))
            offer (self, &(Node){ .walker = { .spot = spot, .entered = N_WAYS },
                                  .origin = atlas->zones[spot],
                                  .zone = atlas->zones[spot] });

    for (guint tick = 0; tick < MOST_TICKS; tick++)
        for (guint32 index = self->queues[tick]; index != NO_NODE && can_go_on (self);
             index = self->nodes[index].next)
            expand (self, index);

    g_free (self->nodes);
    g_free (self->features);
    g_hash_table_unref (self->purposes);
    atlas_update (atlas);
    return self->has_news;
}
