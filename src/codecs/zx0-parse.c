/* A shortest path through the bytes, which keeps two ways to each place and tries a few offsets. */
#include "codecs/zx0-parse.h"

#define NONE G_MAXUINT
#define MOST_CANDIDATES 96
#define LONG_ENOUGH 256 /* the places inside such a copy are not searched */
#define LONGEST_COPY 65535
#define N_PAIRS 65536

/* The cheapest way to a place that ends with a copy. */
typedef struct {
    guint bits;
    guint length;
    guint offset;
    guint previous; /* where the copy before it ends */
} Arrival;

typedef struct {
    const guint8 *bytes;
    guint size;
    Arrival *arrivals;

    /* At the place that is being searched. */
    guint place;
    guint literals_from; /* where the cheapest run of literals up to here starts */
    guint bits;          /* of the cheapest way of either kind */
    guint previous;      /* where that way's last copy ends */
    guint longest;       /* of the copies offered so far */
} Parser;

static guint
bits_after_literals (const Parser *self, guint from)
{
    const guint length = self->place - from;

    return self->arrivals[from].bits + 1 + zx0_gamma_bits (length) + 8 * length;
}

static guint
measure_match (const Parser *self, guint offset)
{
    const guint8 *here = self->bytes + self->place, *there = here - offset;
    const guint most = MIN (self->size - self->place, LONGEST_COPY);
    guint length = 0;

    while (length < most && here[length] == there[length])
        length++;
    return length;
}

static void
offer (Parser *self, Arrival arrival)
{
    if (arrival.bits < self->arrivals[self->place + arrival.length].bits)
        self->arrivals[self->place + arrival.length] = arrival;
}

static void
try_last_offset (Parser *self)
{
    const guint offset = self->arrivals[self->literals_from].offset;
    const guint bits = bits_after_literals (self, self->literals_from) + 1;

    for (guint length = measure_match (self, offset); length > 0; length--)
        offer (self,
               (Arrival){ bits + zx0_gamma_bits (length), length, offset, self->literals_from });
}

/* Nearer offsets come first and cost less, so only greater lengths are worth offering. */
static void
try_new_offset (Parser *self, guint offset)
{
    const guint bits = self->bits + 1 + zx0_gamma_bits (zx0_offset_steps (offset)) + 7;

    for (const guint most = measure_match (self, offset); self->longest < most; self->longest++)
        offer (self, (Arrival){ bits + zx0_gamma_bits (self->longest), self->longest + 1, offset,
                                self->previous });
}

static void
arrive (Parser *self)
{
    const guint last = self->place - 1;

    if (self->arrivals[last].bits != NONE &&
        bits_after_literals (self, last) <= bits_after_literals (self, self->literals_from))
        self->literals_from = last;
    self->bits = bits_after_literals (self, self->literals_from);
    self->previous = self->literals_from;
    if (self->arrivals[self->place].bits <= self->bits) {
        self->bits = self->arrivals[self->place].bits;
        self->previous = self->place;
    }
}

/* For each place, the last one before it that starts with the same two bytes, or NONE. */
static guint *
chain_pairs (const guint8 *bytes, guint size)
{
    g_autofree guint *latest = memset (g_new (guint, N_PAIRS), 0xFF, N_PAIRS * sizeof (guint));
    guint *earlier = g_new (guint, size);

    for (guint i = 0; i + 1 < size; i++) {
        earlier[i] = latest[bytes[i] << 8 | bytes[i + 1]];
        latest[bytes[i] << 8 | bytes[i + 1]] = i;
    }
    earlier[size - 1] = NONE;
    return earlier;
}

static void
search (Parser *self, const guint *earlier, guint width)
{
    guint from = earlier[self->place];

    self->longest = 1;
    try_last_offset (self);
    for (guint n = 0; n < MOST_CANDIDATES && from != NONE && self->longest < LONG_ENOUGH &&
                      self->place - from <= ZX0_MAX_OFFSET;
         n++, from = earlier[from])
        try_new_offset (self, self->place - from);
    /* In plain scenery the nearest pairs are all in this row, and would hide the rows above. */
    for (guint offset = width; offset <= MIN (self->place, 4 * width); offset += width)
        try_new_offset (self, offset);
}

GArray *
zx0_parse_quickly (const guint8 *bytes, guint size, guint width)
{
    g_autofree Arrival *arrivals =
        memset (g_new (Arrival, size + 1), 0xFF, (size + 1) * sizeof (Arrival));
    g_autofree guint *earlier = chain_pairs (bytes, size);
    GArray *copies = g_array_new (FALSE, FALSE, sizeof (Zx0Copy));
    Parser self = { bytes, size, arrivals };
    guint next_search = 1;

    arrivals[0] = (Arrival){ .offset = 1 };
    for (self.place = 1; self.place <= size; self.place++) {
        arrive (&self);
        if (self.place < next_search || self.place == size)
            continue;
        search (&self, earlier, width);
        if (self.longest >= LONG_ENOUGH)
            next_search = self.place + self.longest;
    }
    for (guint end = self.previous; end > 0; end = arrivals[end].previous)
        g_array_append_val (copies, ((Zx0Copy){ end, arrivals[end].length, arrivals[end].offset }));
    return copies;
}
