#include "games/engines/sound/repeats.h"

#define LONGEST_PHRASE 256 /* tokens. A longer one is found in two rounds */
#define PHRASE_OVERHEAD 3  /* its address and its return */
#define MOST_REMEMBERED 512

typedef struct {
    GArray *tokens;
    guint n_given; /* the runs before the phrases */
    guint n_phrases;

    /* For each token: how many calls it can be inside, and how deep its own calls go. */
    guint8 *depths;
    guint8 *heights;
} Grammar;

typedef struct {
    GArray *starts; /* of guint, in order and not overlapping */
    guint length;
    int saving;
} Repeat;

static gboolean
is_call (Token token)
{
    return token != TOKEN_END && token < FIRST_PLAIN_TOKEN;
}

static void
measure_calls (Grammar *grammar)
{
    const Token *tokens = (const Token *) grammar->tokens->data;
    guint8 depths[1 + MAX_PHRASES] = { 0 }, heights[1 + MAX_PHRASES] = { 0 }; /* by call */

    for (guint pass = 0; pass <= MAX_CALL_DEPTH; pass++) {
        for (guint i = 0, run = 0; i < grammar->tokens->len; run += tokens[i++] == TOKEN_END) {
            const guint own = run < grammar->n_given ? 0 : TOKEN_CALL (run - grammar->n_given);

            grammar->depths[i] = depths[own];
            grammar->heights[i] = is_call (tokens[i]) ? 1 + heights[tokens[i]] : 0;
            heights[own] = MAX (heights[own], grammar->heights[i]);
            if (is_call (tokens[i]))
                depths[tokens[i]] = MAX (depths[tokens[i]], 1 + depths[own]);
        }
    }
}

static guint
count_common (const Token *a, const Token *b)
{
    guint length = 0;

    while (length < LONGEST_PHRASE && a[length] == b[length] && a[length] != TOKEN_END)
        length++;
    return length;
}

static int
compare_suffixes (gconstpointer first, gconstpointer second, gpointer data)
{
    const Token *a = (const Token *) data + *(const guint *) first;
    const Token *b = (const Token *) data + *(const guint *) second;
    const guint common = count_common (a, b);

    return common == LONGEST_PHRASE ? 0 : a[common] - b[common];
}

static int
compare_starts (gconstpointer first, gconstpointer second)
{
    return (int) *(const guint *) first - (int) *(const guint *) second;
}

static int
saving_of (guint size, guint count)
{
    return (int) (count * size) - (int) (count + size + PHRASE_OVERHEAD);
}

/* Makes the @length tokens at each of @starts the @best repeat, if they save more. */
static void
consider (const Grammar *grammar, const guint *starts, guint count, guint length, Repeat *best)
{
    g_autoptr (GArray) kept = NULL;
    guint size = length, height = 0, n_kept = 0, limit = 0;

    for (guint i = *starts; i < *starts + length; i++) {
        size += g_array_index (grammar->tokens, Token, i) >= 2 * FIRST_PLAIN_TOKEN;
        height = MAX (height, grammar->heights[i]);
    }
    if (saving_of (size, count) <= best->saving)
        return;
    kept = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (guint)), starts, count);
    g_array_sort (kept, compare_starts);
    for (guint i = 0; i < count; i++) {
        const guint start = g_array_index (kept, guint, i);

        if (start >= limit && grammar->depths[start] + height < MAX_CALL_DEPTH) {
            g_array_index (kept, guint, n_kept++) = start;
            limit = start + length;
        }
    }
    if (saving_of (size, n_kept) > best->saving) {
        g_clear_pointer (&best->starts, g_array_unref);
        *best = (Repeat){ g_array_set_size (g_steal_pointer (&kept), n_kept), length,
                          saving_of (size, n_kept) };
    }
}

/* Once the suffixes are sorted, those that begin with the same tokens lie together. */
static Repeat
find_best_repeat (const Grammar *grammar)
{
    const Token *tokens = (const Token *) grammar->tokens->data;
    g_autoptr (GArray) suffixes = g_array_new (FALSE, FALSE, sizeof (guint));
    guint first_sharing[1 + LONGEST_PHRASE], lengths[1 + LONGEST_PHRASE] = { 0 }, n_open = 0;
    const guint *sorted;
    Repeat best = { 0 };

    for (guint i = 0; i < grammar->tokens->len; i++)
        g_array_append_val (suffixes, i);
    g_array_sort_with_data (suffixes, compare_suffixes, (gpointer) tokens);
    sorted = (const guint *) suffixes->data;
    for (guint i = 1; i <= suffixes->len; i++) {
        const guint common =
            i < suffixes->len ? count_common (tokens + sorted[i - 1], tokens + sorted[i]) : 0;
        guint first = i - 1;

        for (; lengths[n_open] > common; n_open--) {
            first = first_sharing[n_open];
            consider (grammar, sorted + first, i - first, lengths[n_open], &best);
        }
        if (common > lengths[n_open]) {
            lengths[++n_open] = common;
            first_sharing[n_open] = first;
        }
    }
    return best;
}

static void
make_phrase (Grammar *grammar, const Repeat *repeat)
{
    g_autoptr (GArray) old = grammar->tokens;
    const Token *tokens = (const Token *) old->data;
    const Token call = TOKEN_CALL (grammar->n_phrases++), end = TOKEN_END;
    guint copied = 0;

    grammar->tokens = g_array_new (FALSE, FALSE, sizeof (Token));
    for (guint i = 0; i < repeat->starts->len; i++) {
        const guint start = g_array_index (repeat->starts, guint, i);

        g_array_append_vals (grammar->tokens, tokens + copied, start - copied);
        g_array_append_val (grammar->tokens, call);
        copied = start + repeat->length;
    }
    g_array_append_vals (grammar->tokens, tokens + copied, old->len - copied);
    g_array_append_vals (grammar->tokens, tokens + copied - repeat->length, repeat->length);
    g_array_append_val (grammar->tokens, end);
}

/* Each round takes the repeat that saves most. No round adds to the number of tokens by more than
 * its overhead. */
static GBytes *
build_grammar (GBytes *runs)
{
    const gsize n_tokens = g_bytes_get_size (runs) / sizeof (Token);
    g_autofree guint8 *depths = g_malloc (n_tokens + (gsize) MAX_PHRASES * PHRASE_OVERHEAD);
    g_autofree guint8 *heights = g_malloc (n_tokens + (gsize) MAX_PHRASES * PHRASE_OVERHEAD);
    Grammar grammar = { g_array_new (FALSE, FALSE, sizeof (Token)), 0, 0, depths, heights };
    gsize size;

    g_array_append_vals (grammar.tokens, g_bytes_get_data (runs, NULL), n_tokens);
    for (gsize i = 0; i < n_tokens; i++)
        grammar.n_given += g_array_index (grammar.tokens, Token, i) == TOKEN_END;
    while (grammar.n_phrases < MAX_PHRASES) {
        Repeat repeat;

        measure_calls (&grammar);
        repeat = find_best_repeat (&grammar);
        if (!repeat.starts)
            break;
        make_phrase (&grammar, &repeat);
        g_array_unref (repeat.starts);
    }
    size = grammar.tokens->len * sizeof (Token);
    return g_bytes_new_take (g_array_free (grammar.tokens, FALSE), size);
}

/* The preview links a game, with its tunes, after every stroke. */
GBytes *
repeats_find (GBytes *runs)
{
    static GMutex mutex;
    static GHashTable *answers;
    g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
    GBytes *answer;

    if (!answers)
        answers =
            g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                                   (GDestroyNotify) g_bytes_unref);
    if (!(answer = g_hash_table_lookup (answers, runs))) {
        if (g_hash_table_size (answers) == MOST_REMEMBERED)
            g_hash_table_remove_all (answers);
        answer = build_grammar (runs);
        g_hash_table_insert (answers, g_bytes_ref (runs), answer);
    }
    return g_bytes_ref (answer);
}
