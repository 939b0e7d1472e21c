#include "link/add-ons/tape.h"

#include "base/bytes.h"
#include "games/engines/sound/sound-table.h"
#include "link/add-ons/blocks.h"
#include "link/add-ons/hooks.h"
#include "link/add-ons/prompts.h"
#include "machines/zx81/parameters.h"
#include "machines/zx81/program.h"
#include "machines/zx81/screen.h"

#define OPCODE_JP 0xC3
#define JUMP_SIZE 3
#define CHROMA_ON 0x20 /* with a black border, and colours by character */
#define TAPE_END (ZX81_PROGRAM_ADDRESS + ZX81_MAX_PROGRAM_SIZE)

/* A squeezed program is packed in chunks, and unpacked in place. What is still packed can be longer
 * than what is still to come, by a few bytes for each chunk, and so it ends this much higher. */
#define CHUNK_SIZE 1536
#define SQUEEZING_SLACK 128

/* The parameters of setup.asm, keys.asm and sound.asm. */
enum {
    SETUP_STEPS = 0,
    SETUP_QUESTION = 2,
    SETUP_DECODER = 5,
    SETUP_WANTS_CHARACTERS = 7,
    SETUP_COLOUR_COMMAND = 8,
    SETUP_ENTRY = 9,

    KEYS_HINT = 0,
    KEYS_PROMPTS = 2,
    KEYS_UNHOOKING_BLOCKS = 4,

    SOUND_TABLE = 0,
};

/* What setup.asm finds. */
enum {
    HAS_CHARACTERS = 1 << 0,
    HAS_ZXPAND = 1 << 1,
    LACKS_CHROMA = 1 << 5,
};

/* In the order that they are taken. Those before the program's fill the add-ons' own RAM. */
typedef enum {
    STEP_SCENERY,
    STEP_FIGURES,
    STEP_PALETTE,
    STEP_PROGRAM,
    STEP_CHARACTER_CHANGES,
    STEP_TINT_CHANGES,
    STEP_COLOUR_TABLE,
    STEP_JOYSTICK,
    STEP_BLANK_PAGE,
    N_STEPS
} Step;

#define STEP_SIZE 4
#define END_OF_STEPS 0xFF

/* The bits that each step asks about, and the values that they must have. */
static const guint8 conditions[N_STEPS][2] = {
    [STEP_SCENERY] = { HAS_CHARACTERS, HAS_CHARACTERS },
    [STEP_FIGURES] = { HAS_CHARACTERS, HAS_CHARACTERS },
    [STEP_PALETTE] = { HAS_CHARACTERS | LACKS_CHROMA, HAS_CHARACTERS },
    [STEP_CHARACTER_CHANGES] = { HAS_CHARACTERS, HAS_CHARACTERS },
    [STEP_TINT_CHANGES] = { HAS_CHARACTERS | LACKS_CHROMA, 0 },
    [STEP_COLOUR_TABLE] = { LACKS_CHROMA, 0 },
    [STEP_JOYSTICK] = { HAS_ZXPAND, HAS_ZXPAND },
};

typedef struct {
    const TapeMaterials *materials;
    const AddOnKit *kit;
    Placement placement;
    GByteArray *program;              /* which stays in memory */
    PlacedPart *setup;                /* with all that the game may overwrite */
    const GByteArray *lists[N_STEPS]; /* of blocks, or NULL */
    guint16 addresses[N_STEPS];       /* of those that have been placed */
} Tape;

static guint16
end_of_program (const Tape *tape)
{
    return ZX81_CODE_ADDRESS + tape->program->len;
}

static guint
end_of_setup (const Tape *tape)
{
    return tape->setup->address + tape->setup->code->len;
}

static PlacedPart *
place (Tape *tape, KitPartId id, guint16 address)
{
    return placed_part_new (link_job_engine (tape->materials->job), &tape->placement, id, address);
}

/* Each of the two parts begins with the address of its table. */
static void
add_sound_part (Tape *tape, KitPartId id, guint16 table)
{
    g_autoptr (PlacedPart) part = place (tape, id, end_of_program (tape));

    write_word (part->code->data + SOUND_TABLE, table);
    placed_part_hook (part, tape->program, NULL);
    g_byte_array_append (tape->program, part->code->data, part->code->len);
}

static SoundTables
append_sound_tables (const LinkJob *job, GByteArray *program)
{
    const EngineOptions options = { job->levels, .first_level_number = job->first_level_number };

    return sound_tables_append (CHIP_AY, job->project, &options, ZX81_CODE_ADDRESS, program);
}

static gsize
sound_part_size (const LinkJob *job, KitPartId id)
{
    const KitPart *part = &link_job_engine (job)->add_on_kit->parts[id];

    return part->hooks - part->start;
}

gsize
tape_sound_size (const LinkJob *job)
{
    g_autoptr (GByteArray) data = g_byte_array_new ();
    const SoundTables tables = append_sound_tables (job, data);

    return data->len + sound_part_size (job, KIT_SOUND) +
           (tables.level_tunes ? sound_part_size (job, KIT_LEVEL_TUNES) : 0);
}

static void
add_sound (Tape *tape)
{
    const SoundTables tables = append_sound_tables (tape->materials->job, tape->program);

    add_sound_part (tape, KIT_SOUND, tables.sounds);
    if (tables.level_tunes)
        add_sound_part (tape, KIT_LEVEL_TUNES, tables.level_tunes);
}

/* It goes among the variables if they leave room, where it takes none from the levels. */
static void
add_joystick (Tape *tape, GByteArray *list)
{
    const KitPart *kind = &tape->kit->parts[KIT_JOYSTICK];
    const Region *regions = tape->materials->layout->budget.regions;
    guint16 address = end_of_program (tape);
    g_autoptr (PlacedPart) part = NULL;

    /* A third region may lie where the setup itself does. */
    for (const Region *region = regions; region < regions + 2; region++)
        if (region->limit - region->free >= kind->hooks - kind->start)
            address = region->free;
    part = place (tape, KIT_JOYSTICK, address);
    placed_part_hook_later (part, tape->program, list);
    if (address == end_of_program (tape))
        g_byte_array_append (tape->program, part->code->data, part->code->len);
    else
        blocks_add (list, address, part->code->data, part->code->len);
    tape->lists[STEP_JOYSTICK] = list;
}

static void
add_keys (Tape *tape)
{
    const Project *project = tape->materials->job->project;
    g_autoptr (PlacedPart) part = place (tape, KIT_KEYS, end_of_setup (tape));
    g_autoptr (GByteArray) unhooking = g_byte_array_new ();
    guint16 blocks;

    prompts_append_keys_hint (project, placed_part_point_at_end (part, KEYS_HINT));
    prompts_append_keys (project, tape->kit, placed_part_point_at_end (part, KEYS_PROMPTS));
    placed_part_hook (part, tape->program, unhooking);
    blocks = blocks_append (unhooking, part->address, part->code);
    write_word (part->code->data + KEYS_UNHOOKING_BLOCKS, blocks);
    g_byte_array_append (tape->setup->code, part->code->data, part->code->len);
}

static void
add_blank_page (Tape *tape, GByteArray *list)
{
    guint8 page[1 + ZX81_ROWS * (ZX81_COLUMNS + 1)];

    for (guint i = 0; i < sizeof page; i++)
        page[i] = i % (ZX81_COLUMNS + 1) == 0 ? ZX81_NEWLINE : ZX81_BLACK;
    blocks_add (list, tape->kit->second_page, page, sizeof page);
    tape->lists[STEP_BLANK_PAGE] = list;
}

static void
add_art (Tape *tape, Extras extras)
{
    const TapeMaterials *materials = tape->materials;

    if (extras & EXTRA_COLOUR) {
        tape->lists[STEP_COLOUR_TABLE] = materials->tints->table;
        tape->lists[STEP_TINT_CHANGES] = materials->tints->changes;
        tape->setup->code->data[SETUP_COLOUR_COMMAND] = CHROMA_ON;
    }
    if (!(extras & EXTRA_CHARACTERS))
        return;
    tape->lists[STEP_SCENERY] = materials->characters->scenery;
    tape->lists[STEP_FIGURES] = materials->characters->figures;
    tape->lists[STEP_PALETTE] = materials->characters->palette;
    tape->lists[STEP_CHARACTER_CHANGES] = materials->characters->changes;
    tape->setup->code->data[SETUP_WANTS_CHARACTERS] = TRUE;
    if (!materials->job->skip_title)
        prompts_append_question (materials->job->project,
                                 placed_part_point_at_end (tape->setup, SETUP_QUESTION));
}

static void
place_list (Tape *tape, Step step, guint16 origin, GByteArray *code)
{
    if (tape->lists[step] && tape->lists[step]->len > 0 && !tape->addresses[step])
        tape->addresses[step] = blocks_append (tape->lists[step], origin, code);
}

/* Where the setup will end, once the lists that are left have joined it. */
static guint
find_end (const Tape *tape)
{
    guint end = end_of_setup (tape);

    for (Step step = 0; step < N_STEPS; step++)
        if (tape->lists[step] && !tape->addresses[step])
            end += tape->lists[step]->len + 1;
    return end;
}

/* Packs the end of the program, and puts the first lists in the room that this frees. */
static gboolean
squeeze (Tape *tape)
{
    const guint limit = tape->program->len + SQUEEZING_SLACK;
    g_autoptr (GByteArray) moved = g_byte_array_new ();
    g_autoptr (GByteArray) chunks = g_byte_array_new ();
    guint start = tape->program->len;

    for (Step step = 0; step < STEP_PROGRAM && find_end (tape) >= TAPE_END; step++)
        place_list (tape, step, ZX81_CODE_ADDRESS, moved); /* until `start` is known */
    if (find_end (tape) >= TAPE_END)
        return FALSE;
    while (start + moved->len + chunks->len >= limit) {
        const guint end = start;
        g_autoptr (GByteArray) chunk = g_byte_array_new ();

        if (end <= JUMP_SIZE)
            return FALSE;
        start = MAX ((end - 1) / CHUNK_SIZE * CHUNK_SIZE, JUMP_SIZE);
        blocks_add (chunk, ZX81_CODE_ADDRESS + start, tape->program->data + start, end - start);
        g_byte_array_prepend (chunks, chunk->data, chunk->len);
    }
    for (Step step = 0; step < STEP_PROGRAM; step++)
        tape->addresses[step] += tape->addresses[step] ? start : 0;
    g_byte_array_append (g_byte_array_set_size (tape->program, start), moved->data, moved->len);
    while (tape->program->len + chunks->len + 1 < limit)
        append_byte (tape->program, 0);
    tape->addresses[STEP_PROGRAM] = blocks_append (chunks, ZX81_CODE_ADDRESS, tape->program);
    return TRUE;
}

static void
write_steps (const Tape *tape, guint8 *steps)
{
    for (Step step = 0; step < N_STEPS; step++) {
        if (tape->addresses[step]) {
            memcpy (steps, conditions[step], sizeof conditions[step]);
            write_word (steps + sizeof conditions[step], tape->addresses[step]);
            steps += STEP_SIZE;
        }
    }
    *steps = END_OF_STEPS;
}

/* What is needed last comes first, since the game's display files overwrite the rest. */
static gboolean
fill_setup (Tape *tape, Extras extras, gboolean is_squeezed)
{
    static const guint8 no_steps[N_STEPS * STEP_SIZE + 1];
    PlacedPart *setup = tape->setup;
    guint steps;

    tape->program->data[0] = OPCODE_JP;
    write_word (tape->program->data + 1, setup->address + SETUP_ENTRY);
    codec_append_decoder (&zx0_codec, CPU_Z80, end_of_setup (tape), 0,
                          placed_part_point_at_end (setup, SETUP_DECODER));
    if (extras & EXTRA_KEYS)
        add_keys (tape);
    if (tape->kit->first_page && end_of_setup (tape) > tape->kit->first_page)
        return FALSE;
    steps = setup->code->len;
    g_byte_array_append (placed_part_point_at_end (setup, SETUP_STEPS), no_steps, sizeof no_steps);
    place_list (tape, STEP_JOYSTICK, setup->address, setup->code);
    place_list (tape, STEP_BLANK_PAGE, setup->address, setup->code);
    add_art (tape, extras);
    if (is_squeezed ? !squeeze (tape) : find_end (tape) >= TAPE_END)
        return FALSE;
    for (Step step = 0; step < N_STEPS; step++)
        place_list (tape, step, setup->address, setup->code);
    write_steps (tape, setup->code->data + steps);
    return TRUE;
}

/* A game with display files of its own needs only an empty one on the tape. Any other uses the
 * tape's, which must then stay below its buffers. */
static GBytes *
build (const TapeMaterials *materials, Extras extras, gboolean is_squeezed)
{
    const Layout *layout = materials->layout;
    const guint slack = is_squeezed ? SQUEEZING_SLACK : 0;
    g_autoptr (GByteArray) program =
        g_byte_array_append (g_byte_array_new (), layout->program->data, layout->program->len);
    g_autoptr (GByteArray) joystick = g_byte_array_new ();
    g_autoptr (GByteArray) blank_page = g_byte_array_new ();
    g_autoptr (PlacedPart) setup = NULL;
    g_autoptr (GBytes) code = NULL;
    g_autoptr (GBytes) bare = NULL;
    Tape tape = { materials, link_job_engine (materials->job)->add_on_kit, layout->placement,
                  program };
    const gboolean is_collapsed = tape.kit->first_page != 0;

    if (extras & EXTRA_SOUND)
        add_sound (&tape);
    if (extras & EXTRA_JOYSTICK)
        add_joystick (&tape, joystick);
    if (is_collapsed)
        add_blank_page (&tape, blank_page);
    if (program->len + (is_collapsed ? 0 : slack) > layout->low_capacity)
        return NULL;
    tape.setup = setup =
        place (&tape, KIT_SETUP, zx81_program_data_address (program->len + slack, is_collapsed));
    if (!fill_setup (&tape, extras, is_squeezed))
        return NULL;
    code = g_bytes_new (program->data, program->len);
    bare = is_collapsed ? zx81_program_build_collapsed (code) : zx81_program_build (code);
    return zx81_program_add_data (bare, setup->address, setup->code->data, setup->code->len);
}

GBytes *
tape_build_with_extras (const TapeMaterials *materials, Extras extras)
{
    GBytes *image = build (materials, extras, FALSE);

    return image || !(extras & EXTRA_CHARACTERS) ? image : build (materials, extras, TRUE);
}
