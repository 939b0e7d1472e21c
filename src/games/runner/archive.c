#include "games/runner/archive.h"

#define MOST_BYTES (16 << 20)
#define MOST_SLOTS ((guint) (MOST_BYTES / sizeof (SavedGame)))
#define BUCKET_BITS 16
#define N_NEWS 8192
#define MOST_AT_SPOT 128

/* A slot is tried in inverse proportion to the gap between its rank and the best. */
#define LEAST_GAP 3
#define MOST_GAP 100
#define UNSECURED_COST 6
#define HOPEFUL_PERCENT 20
#define BY_SPOT_PERCENT 25

typedef enum {
    RANK_SURE,    /* by what the game had secured */
    RANK_HOPEFUL, /* by all that it has taken */
    N_RANKS
} Rank;

typedef struct {
    guint32 key;
    guint cost;
    guint ranks[N_RANKS];
    guint tries;
    guint n_ticks;
    guint16 time_left;
} Slot;

struct Archive {
    Search *search;
    guint16 buckets[1 << BUCKET_BITS]; /* a slot plus one, by its key's hash */
    Slot slots[MOST_SLOTS];
    guint n_slots;
    guint best_ranks[N_RANKS];

    guint16 news[N_NEWS]; /* a ring of the slots that have improved */
    guint n_news;

    guint16 spots[N_SPOTS]; /* those that have slots */
    guint n_spots;
    guint16 at_spots[N_SPOTS][MOST_AT_SPOT];
    guint n_at_spots[N_SPOTS];

    SavedGame games[MOST_SLOTS];
};

G_STATIC_ASSERT (MOST_SLOTS < (1 << BUCKET_BITS) / 4 * 3);

Archive *
archive_new (Search *search)
{
    Archive *self = g_new (Archive, 1);

    self->search = search;
    memset (self->buckets, 0, sizeof self->buckets);
    memset (self->n_at_spots, 0, sizeof self->n_at_spots);
    memset (self->best_ranks, 0xFF, sizeof self->best_ranks);
    self->n_slots = self->n_news = self->n_spots = 0;
    return self;
}

/* NULL if there is no room for another. */
static Slot *
find_slot (Archive *self, Situation situation)
{
    guint bucket = situation.key * 2654435761U >> (32 - BUCKET_BITS);
    guint *n_at_spot = &self->n_at_spots[situation.spot];

    for (; self->buckets[bucket]; bucket = (bucket + 1) % (1 << BUCKET_BITS))
        if (self->slots[self->buckets[bucket] - 1].key == situation.key)
            return &self->slots[self->buckets[bucket] - 1];
    if (self->n_slots == MOST_SLOTS)
        return NULL;
    if (*n_at_spot == 0)
        self->spots[self->n_spots++] = situation.spot;
    if (*n_at_spot < MOST_AT_SPOT)
        self->at_spots[situation.spot][(*n_at_spot)++] = self->n_slots;
    self->slots[self->n_slots] = (Slot){ situation.key, G_MAXUINT };
    self->buckets[bucket] = ++self->n_slots;
    return &self->slots[self->n_slots - 1];
}

/* A game of equal cost sometimes takes the slot, to vary the guards' positions. */
static gboolean
replaces_equal (Archive *self, const Slot *slot, Situation situation, const Run *run)
{
    gboolean is_quicker = situation.time_left > slot->time_left || run->n_ticks < slot->n_ticks;

    return search_random (self->search, is_quicker ? 2 : 6) == 0;
}

SavedGame *
archive_offer (Archive *self, Situation situation, const Judgement *judgement, const Run *run)
{
    Slot *slot = find_slot (self, situation);

    if (!slot || judgement->cost > slot->cost ||
        (judgement->cost == slot->cost && !replaces_equal (self, slot, situation, run)))
        return NULL;
    if (judgement->cost < slot->cost) {
        slot->tries = 0;
        self->news[self->n_news++ % N_NEWS] = slot - self->slots;
    }
    slot->cost = judgement->cost;
    slot->n_ticks = run->n_ticks;
    slot->time_left = situation.time_left;
    slot->ranks[RANK_SURE] =
        run->secured + judgement->to_go + (judgement->cost > run->secured ? UNSECURED_COST : 0);
    slot->ranks[RANK_HOPEFUL] = judgement->hope + judgement->to_go;
    for (Rank rank = 0; rank < N_RANKS; rank++)
        self->best_ranks[rank] = MIN (self->best_ranks[rank], slot->ranks[rank]);
    return &self->games[slot - self->slots];
}

/* Favours the latest. */
static guint
sample_news (Archive *self)
{
    guint span = N_NEWS >> search_random (self->search, 11);
    guint age = search_random (self->search, MIN (span, self->n_news));

    return self->news[(self->n_news - 1 - age) % N_NEWS];
}

static guint
sample_at_spot (Archive *self, guint spot)
{
    return self->at_spots[spot][search_random (self->search, self->n_at_spots[spot])];
}

static guint
measure_gap (const Archive *self, guint index, Rank rank)
{
    return LEAST_GAP + MIN (self->slots[index].ranks[rank] - self->best_ranks[rank], MOST_GAP);
}

/* The best of a few spots, however many slots each has and however often they have been tried. */
static guint
choose_spot (Archive *self, Rank rank)
{
    guint best = 0, least = G_MAXUINT;

    for (guint i = 0; i < 3; i++) {
        guint spot = self->spots[search_random (self->search, self->n_spots)];
        guint gap = measure_gap (self, sample_at_spot (self, spot), rank);

        if (gap < least) {
            least = gap;
            best = spot;
        }
    }
    return best;
}

const SavedGame *
archive_choose_best (Archive *self)
{
    guint best = sample_news (self);

    for (guint n = 2 << search_random (self->search, 5); n > 0; n--) {
        guint index = n % 4 ? search_random (self->search, self->n_slots) : sample_news (self);

        if (self->slots[index].cost < self->slots[best].cost)
            best = index;
    }
    return &self->games[best];
}

const SavedGame *
archive_choose (Archive *self)
{
    Rank rank = search_random (self->search, 100) < HOPEFUL_PERCENT ? RANK_HOPEFUL : RANK_SURE;
    gboolean is_by_spot = search_random (self->search, 100) < BY_SPOT_PERCENT;
    guint spot = is_by_spot ? choose_spot (self, rank) : 0, best = 0;
    guint64 least = G_MAXUINT64;

    for (guint i = 0; i < (is_by_spot ? 6 : 16); i++) {
        guint index = is_by_spot ? sample_at_spot (self, spot)
                      : i % 2    ? sample_news (self)
                                 : search_random (self->search, self->n_slots);
        guint64 staleness =
            (self->slots[index].tries + (guint64) 1) * measure_gap (self, index, rank);

        if (staleness < least) {
            least = staleness;
            best = index;
        }
    }
    self->slots[best].tries++;
    return &self->games[best];
}
