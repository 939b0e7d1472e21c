/* Reads and writes a run in either engine's RAM. */
#include "base/error.h"
#include "games/runner/a5200/parameters.h"
#include "games/runner/a5200/symbols.h"
#include "games/runner/carry-over.h"
#include "games/runner/runner.h"
#include "games/runner/zx81/symbols.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* Both engines keep this much of the state, laid out as on the host. */
#define STATE_SIZE offsetof (RunnerState, events)

typedef struct {
    RunnerState state;
    guint score;
    guint lives;
} Run;

/* High byte first. */
typedef struct {
    guint16 address;
    guint size;
    enum {
        PLAIN,
        DECIMAL_DIGITS,
        BCD
    } coding;
} Counter;

static const struct {
    guint16 state;
    Counter score;
    Counter lives;
} layouts[N_MACHINES] = {
    [MACHINE_ZX81] = { RUNNER_ZX81_RUNNER,
                       { RUNNER_ZX81_SCORE, 3, BCD },
                       { RUNNER_ZX81_LIVES, 1, BCD } },
    [MACHINE_A5200] = { RUNNER_A5200_RUNNER,
                        { RUNNER_A5200_SCORE, SCORE_DIGITS, DECIMAL_DIGITS },
                        { RUNNER_A5200_LIVES, 1, PLAIN } },
};

static const guint radix_of_coding[] = { [PLAIN] = 256, [DECIMAL_DIGITS] = 10, [BCD] = 100 };

static guint8 *
ram_at (const Machine *machine, void *state, guint16 address)
{
    gsize size;

    return machine->ram (state, &size) + (address - machine->ram_address);
}

static guint
read_counter (const Machine *machine, void *state, Counter counter)
{
    const guint8 *bytes = ram_at (machine, state, counter.address);
    guint value = 0;

    for (guint i = 0; i < counter.size; i++)
        value = value * radix_of_coding[counter.coding] +
                (counter.coding == BCD ? bytes[i] / 16 * 10 + bytes[i] % 16 : bytes[i]);
    return value;
}

static void
write_counter (const Machine *machine, void *state, Counter counter, guint value)
{
    guint8 *bytes = ram_at (machine, state, counter.address);

    for (guint i = counter.size; i > 0; i--, value /= radix_of_coding[counter.coding]) {
        guint part = value % radix_of_coding[counter.coding];

        bytes[i - 1] = counter.coding == BCD ? part / 10 * 16 + part % 10 : part;
    }
}

static gboolean
check_start (const Level *level, Cell cell, GError **error)
{
    switch (level_get (level, 0, cell)) {
    case TILE_BLOCK:
    case TILE_BRICK:
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("That cell is solid. Point at an open one to play from there"));
    case TILE_GUARD:
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("A guard starts in that cell. Point at another to play from there"));
    default:
        return TRUE;
    }
}

static void
start_at (const Machine *machine, void *state, Cell cell)
{
    guint8 *ram = ram_at (machine, state, layouts[machine->id].state);
    const Figure player = { cell.x, cell.y, RUNNER_CENTRE, RUNNER_CENTRE };

    memcpy (ram + offsetof (RunnerState, player), &player, sizeof player);
    ram[offsetof (RunnerState, outcome)] = OUTCOME_PLAYING;
}

static GBytes *
save (const Machine *machine, void *state)
{
    Run *run = g_new0 (Run, 1);

    memcpy (&run->state, ram_at (machine, state, layouts[machine->id].state), STATE_SIZE);
    run->state.gold_left = GUINT16_FROM_LE (run->state.gold_left);
    run->state.points = 0; /* they are in the score */
    run->score = read_counter (machine, state, layouts[machine->id].score);
    run->lives = read_counter (machine, state, layouts[machine->id].lives);
    return g_bytes_new_take (run, sizeof *run);
}

static void
restore (const Machine *machine, void *state, GBytes *saved, const Level *old_level,
         const Level *level)
{
    Run run = *(const Run *) g_bytes_get_data (saved, NULL);

    if (!runner_carry_over (&run.state, old_level, level))
        return;
    run.state.gold_left = GUINT16_TO_LE (run.state.gold_left);
    memcpy (ram_at (machine, state, layouts[machine->id].state), &run.state, STATE_SIZE);
    write_counter (machine, state, layouts[machine->id].score, run.score);
    write_counter (machine, state, layouts[machine->id].lives, run.lives);
}

const Resuming runner_resuming = { check_start, start_at, save, restore };
