#include "games/solving/beam.h"

#include "games/rulebook.h"

typedef struct {
    Judgement judgement;
    guint n_changes;
    guint rank;
    Leg leg;     /* its last move */
    guint place; /* of its state */
} Candidate;

/* The games after some number of moves. */
typedef struct {
    Candidate *games;
    guint8 *states;
    guint n_games;
} Generation;

static Generation
generation_new (const Beam *beam, guint most)
{
    return (Generation){ g_new0 (Candidate, most), g_malloc_n (most, beam->state_size) };
}

static void
generation_clear (Generation *generation)
{
    g_free (generation->games);
    g_free (generation->states);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Generation, generation_clear)

static guint8 *
state_of (const Beam *beam, const Generation *generation, const Candidate *game)
{
    return generation->states + game->place * beam->state_size;
}

static Candidate
play_move (const Beam *beam, const Candidate *parent, guint32 parent_leg, guint8 input,
           guint n_ticks)
{
    Candidate game = { .n_changes = parent->n_changes + (input != parent->leg.input),
                       .leg = { parent_leg, 0, input } };

    do {
        beam->tick (input);
        game.judgement = beam->judge (beam->data, n_ticks + ++game.leg.n_ticks);
    } while (game.leg.n_ticks < beam->ticks_per_move && game.judgement.outcome == OUTCOME_PLAYING);
    return game;
}

/* Wins come first and losses last. */
static int
compare_games (const void *first, const void *second)
{
    static const int order[] = { [OUTCOME_WON] = -1, [OUTCOME_LOST] = 1 };
    const Candidate *a = first, *b = second;

    if (a->judgement.outcome != b->judgement.outcome)
        return order[a->judgement.outcome] - order[b->judgement.outcome];
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    return (int) a->place - (int) b->place;
}

static void
keep_best (Generation *generation, guint width)
{
    g_autoptr (GHashTable) situations = g_hash_table_new (NULL, NULL);
    Candidate *games = generation->games;
    guint n_kept = 0;

    qsort (games, generation->n_games, sizeof *games, compare_games);
    for (guint i = 0; i < generation->n_games && n_kept < width; i++)
        if ((i == 0 || games[i].judgement.outcome == OUTCOME_PLAYING) &&
            g_hash_table_add (situations, GUINT_TO_POINTER (games[i].judgement.situation)))
            games[n_kept++] = games[i];
    generation->n_games = n_kept;
}

static void
breed (const Beam *beam, Search *search, Legs *legs, const Generation *parents,
       Generation *children, guint n_ticks)
{
    children->n_games = 0;
    for (const Candidate *parent = parents->games; parent < parents->games + parents->n_games;
         parent++) {
        guint32 leg = legs_add (legs, parent->leg.previous, parent->leg.input, parent->leg.n_ticks);

        for (guint i = 0; i < beam->n_inputs; i++) {
            Candidate *child = &children->games[children->n_games];

            memcpy (beam->state, state_of (beam, parents, parent), beam->state_size);
            *child = play_move (beam, parent, leg, beam->inputs[i], n_ticks);
            child->place = children->n_games++;
            /* Ties are broken at random, so that another attempt takes a different route. */
            child->rank =
                (child->judgement.cost + child->n_changes) * 4 + search_random (search, 4);
            memcpy (state_of (beam, children, child), beam->state, beam->state_size);
            search->effort += child->leg.n_ticks;
        }
    }
}

guint8
beam_play (const Beam *beam, Search *search, guint width, guint most_ticks, Route *route)
{
    g_auto (Generation) even = generation_new (beam, width * beam->n_inputs);
    g_auto (Generation) odd = generation_new (beam, width * beam->n_inputs);
    g_autoptr (Legs) legs = legs_new ();
    g_autoptr (Route) run = NULL;
    Generation *now = &even;
    const Leg *last;

    even.games[even.n_games++].leg.previous = NO_LEG;
    memcpy (even.states, beam->state, beam->state_size);
    for (guint n_ticks = 0;
         now->games->judgement.outcome == OUTCOME_PLAYING && n_ticks < most_ticks &&
         legs->len < MOST_LEGS && search_goes_on (search);
         n_ticks += beam->ticks_per_move) {
        Generation *next = now == &even ? &odd : &even;

        breed (beam, search, legs, now, next, n_ticks);
        keep_best (next, width);
        now = next;
    }
    last = &now->games->leg;
    run = legs_dup_route (legs, legs_add (legs, last->previous, last->input, last->n_ticks));
    g_byte_array_append (route, run->data, run->len);
    memcpy (beam->state, state_of (beam, now, now->games), beam->state_size);
    return now->games->judgement.outcome;
}
