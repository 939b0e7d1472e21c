#include "formats/midi/trio.h"

#define STRAY_SEMITONES 10 /* beyond this, a note of a part with chords is the other hand's */
#define HIGHEST_BASS 57
#define LONGEST_BREATH_BARS 1 /* after which another part may stand in */

typedef struct {
    const Score *score;
    PartSurvey *surveys;
    guint n_parts;
    guint n_bars;
    gboolean is_plain;  /* the parts are already three lines, or fewer */
    gboolean *is_taken; /* for each note */
    Trio *trio;
} Reduction;

/* A part with chords can supply more than one line. */
static gboolean
is_reserved (const Reduction *self, Role role, guint part)
{
    for (Role other = 0; other < N_ROLES; other++)
        if (other != role && self->trio->parts[other] == (int) part)
            return !self->surveys[part].has_chords;
    return FALSE;
}

/* The best of the parts that are not in @is_tried, or NO_PART. */
static int
find_best_part (const Reduction *self, Role role, const gboolean *is_tried)
{
    int best = NO_PART;

    for (guint part = 0; part < self->n_parts; part++)
        if (self->surveys[part].n_notes > 0 && !is_tried[part] && !is_reserved (self, role, part) &&
            (best == NO_PART || self->surveys[part].merit[role] > self->surveys[best].merit[role]))
            best = (int) part;
    return best;
}

static gboolean
is_offered (const Reduction *self, Role role, guint index)
{
    const ScoreNote *note = score_note (self->score, index);
    const PartSurvey *survey = &self->surveys[note->part];

    if (self->is_taken[index])
        return FALSE;
    if (!survey->has_chords || role == ROLE_HARMONY)
        return TRUE;
    return role == ROLE_MELODY ? note->pitch >= survey->high_pitch - STRAY_SEMITONES
                               : note->pitch <= survey->low_pitch + STRAY_SEMITONES;
}

/* Gives @part those of its bars that have no leader yet, and its short rests between them. */
static void
lead_bars (const Reduction *self, Role role, int part, int *leaders)
{
    guint next = 0; /* the bar after the last that it was given */

    for (guint i = 0; i < self->score->notes->len; i++) {
        const ScoreNote *note = score_note (self->score, i);
        const guint bar = note->row / self->score->bar_rows;
        const guint last = MIN ((note->end - 1) / self->score->bar_rows, self->n_bars - 1);
        const gboolean follows_breath = next > 0 && bar <= next + LONGEST_BREATH_BARS;

        if (note->part != part || !is_offered (self, role, i))
            continue;
        for (guint at = follows_breath ? next : bar; at <= MIN (last, bar + 1); at++)
            if (leaders[at] == NO_PART)
                leaders[at] = part;
        next = MAX (next, bar + 1);
    }
}

/* For each bar, the part that the line follows there, or NO_PART. */
static int *
choose_leaders (const Reduction *self, Role role)
{
    int *leaders = g_new (int, self->n_bars);
    gboolean is_tried[SONG_MOST_PARTS] = { 0 };
    int part = self->trio->parts[role];

    for (guint bar = 0; bar < self->n_bars; bar++)
        leaders[bar] = self->is_plain ? part : NO_PART;
    for (; part != NO_PART && !self->is_plain; part = find_best_part (self, role, is_tried)) {
        is_tried[part] = TRUE;
        if (role != ROLE_BASS || part == self->trio->parts[role] ||
            self->surveys[part].low_pitch <= HIGHEST_BASS)
            lead_bars (self, role, part, leaders);
    }
    return leaders;
}

/* A note that has long to run is not cut short by an inner note of its own part's chords. */
static gboolean
may_interrupt (const Reduction *self, Role role, const ScoreNote *held, const ScoreNote *note)
{
    const gboolean is_inner =
        role == ROLE_BASS ? note->pitch > held->pitch + 4 : note->pitch < held->pitch - 4;

    return !is_inner || held->part != note->part || !self->surveys[note->part].has_chords ||
           note->row >= held->end;
}

/* Other parts often play the same tune, and would leave nothing new for the harmony to add. */
static void
take (Reduction *self, guint index, guint first, guint end)
{
    const guint pitch_class = score_note (self->score, index)->pitch % 12;

    self->is_taken[index] = TRUE;
    for (guint i = first; i < end && !self->is_plain; i++) {
        const ScoreNote *other = score_note (self->score, i);

        self->is_taken[i] |= other->pitch % 12 == pitch_class && other->pitch > HIGHEST_BASS;
    }
}

static void
draw_line (Reduction *self, Role role)
{
    const Score *score = self->score;
    g_autofree int *leaders = choose_leaders (self, role);
    GArray *line = self->trio->lines[role];

    for (guint first = 0, end = 0; first < score->notes->len; first = end) {
        const guint row = score_note (score, first)->row;
        ScoreNote *held = line->len ? &g_array_index (line, ScoreNote, line->len - 1) : NULL;
        int chosen = -1;

        for (; end < score->notes->len && score_note (score, end)->row == row; end++)
            if (score_note (score, end)->part == leaders[row / score->bar_rows] &&
                is_offered (self, role, end) && (chosen < 0 || role == ROLE_BASS))
                chosen = (int) end;
        if (chosen < 0 || (held && !may_interrupt (self, role, held, score_note (score, chosen))))
            continue;
        if (held)
            held->end = MIN (held->end, row);
        g_array_append_vals (line, score_note (score, chosen), 1);
        take (self, chosen, first, role == ROLE_MELODY ? end : first);
    }
}

static int
find_main_part (const GArray *line)
{
    guint counts[SONG_MOST_PARTS] = { 0 };
    int most = NO_PART;

    for (guint i = 0; i < line->len; i++) {
        const guint part = g_array_index (line, ScoreNote, i).part;

        counts[part]++;
        if (most == NO_PART || counts[part] > counts[most])
            most = (int) part;
    }
    return most;
}

Trio *
trio_new (const Score *score)
{
    const gboolean none_tried[SONG_MOST_PARTS] = { 0 };
    g_autofree PartSurvey *surveys = roles_survey (score);
    g_autofree gboolean *is_taken = g_new0 (gboolean, score->notes->len);
    Trio *trio = g_new0 (Trio, 1);
    Reduction self = { .score = score,
                       .surveys = surveys,
                       .n_parts = score->song->parts->len,
                       .n_bars = score->n_rows / score->bar_rows,
                       .is_taken = is_taken,
                       .trio = trio };
    guint n_lines = 0;

    for (guint part = 0; part < self.n_parts; part++)
        n_lines += surveys[part].has_chords ? N_ROLES + 1 : surveys[part].n_notes > 0;
    self.is_plain = n_lines <= N_ROLES;
    for (Role role = 0; role < N_ROLES; role++) {
        trio->lines[role] = g_array_new (FALSE, FALSE, sizeof (ScoreNote));
        trio->parts[role] = NO_PART;
    }
    trio->parts[ROLE_MELODY] = find_best_part (&self, ROLE_MELODY, none_tried);
    trio->parts[ROLE_BASS] = find_best_part (&self, ROLE_BASS, none_tried);
    draw_line (&self, ROLE_MELODY);
    draw_line (&self, ROLE_BASS);

    /* The harmony chooses last, so that any part but the bass can stand in for the melody. */
    trio->parts[ROLE_HARMONY] = find_best_part (&self, ROLE_HARMONY, none_tried);
    draw_line (&self, ROLE_HARMONY);
    for (Role role = 0; role < N_ROLES; role++)
        trio->parts[role] = find_main_part (trio->lines[role]);
    return trio;
}

void
trio_free (Trio *trio)
{
    for (Role role = 0; role < N_ROLES; role++)
        g_array_unref (trio->lines[role]);
    g_free (trio);
}
