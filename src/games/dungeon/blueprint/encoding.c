#include "games/dungeon/blueprint/encoding.h"

#include "base/bytes.h"
#include "games/dungeon/blueprint/banks.h"
#include "games/dungeon/blueprint/password-layout.h"
#include "games/dungeon/blueprint/pieces.h"
#include "games/dungeon/blueprint/status-pages.h"
#include "games/words/paging.h"
#include "machines/text-codes.h"

#define ZX81_TILE_SIZE 4

/* A script while it is being encoded. */
typedef struct {
    Encoder *encoder;
    GHashTable *speeches; /* the page numbers of each text so far */
    const Bank *bank;
    GByteArray *data;
} Scribe;

static guint8
get_page (const Encoder *encoder, const char *page)
{
    GPtrArray *pages = encoder->world->pages;
    /* The engines' own pages differ between machines, so speech never shares one. */
    guint index = PAGE_OF_ITEM + encoder->blueprint->ledger->n_usable;

    while (index < pages->len && !g_str_equal (pages->pdata[index], page))
        index++;
    if (index == pages->len)
        g_ptr_array_add (pages, g_strdup (page));
    return MIN (index + 1, TEXT_MOST_PAGES);
}

static const GByteArray *
get_speech (Scribe *scribe, guint text)
{
    const Blueprint *blueprint = scribe->encoder->blueprint;
    GByteArray *numbers = g_hash_table_lookup (scribe->speeches, GUINT_TO_POINTER (text));
    g_autoptr (GPtrArray) pages = NULL;

    if (numbers)
        return numbers;
    numbers = g_byte_array_new ();
    pages = paging_split_speech (blueprint->project, blueprint->texts->pdata[text]);
    for (guint i = 0; i < pages->len; i++)
        append_byte (numbers, get_page (scribe->encoder, pages->pdata[i]));
    g_hash_table_insert (scribe->speeches, GUINT_TO_POINTER (text), numbers);
    return numbers;
}

static void
append_speech (Scribe *scribe, const GByteArray *pages, guint count)
{
    for (guint i = 0; i < count; i++)
        g_byte_array_append (scribe->data, (const guint8[]){ OP_SAY, pages->data[i] }, 2);
}

/* A no ends a cell's event. At any other place the other rules must still run, so it ends with a
 * condition that fails. */
static void
append_question (Scribe *scribe, const Rule *rule, const Instruction *ask)
{
    static const guint8 stop[] = { OP_STOP }, never[] = { OP_IF_BELOW, VARIABLE (keys), 0 };
    const GByteArray *question = get_speech (scribe, ask->operands[0]);
    const GByteArray *reply = get_speech (scribe, ask->operands[1]);
    const guint ending_size = rule->place < ROOM_CELLS ? sizeof stop : sizeof never;

    if (question->len == 0)
        return;
    append_speech (scribe, question, question->len - 1);
    g_byte_array_append (
        scribe->data,
        (const guint8[]){ OP_ASK, question->data[question->len - 1], 2 * reply->len + ending_size },
        3);
    append_speech (scribe, reply, reply->len);
    g_byte_array_append (scribe->data, rule->place < ROOM_CELLS ? stop : never, ending_size);
}

/* A piece that the bank had no place for is shown as its first. */
static guint
tile_of (const Bank *bank, guint piece)
{
    return MAX (bank_find_piece (bank, piece), 0);
}

static void
append_instruction (Scribe *scribe, const Rule *rule, Instruction instruction)
{
    static const guint8 n_operands[N_OPS] = {
        [OP_IF_SET] = 1,      [OP_IF_CLEAR] = 1,      [OP_IF_AT_LEAST] = 2, [OP_IF_BELOW] = 2,
        [OP_SWAP_IF_SET] = 4, [OP_SWAP_IF_CLEAR] = 4, [OP_SET] = 1,         [OP_CLEAR] = 1,
        [OP_IF_TILE] = 2,     [OP_STORE] = 2,         [OP_GIVE] = 3,        [OP_TAKE] = 2,
        [OP_PICK_UP] = 1,     [OP_WARP] = 2,          [OP_SPAWN] = 3,       [OP_DROP] = 2,
        [OP_GIANT] = 1,       [OP_LAUNCH] = 4,        [OP_EDGE] = 3,
    };
    const guint8 *numbers = scribe->encoder->numbers;
    guint *operands = instruction.operands;

    switch (instruction.op) {
    case OP_SAY:
        append_speech (scribe, get_speech (scribe, operands[0]),
                       get_speech (scribe, operands[0])->len);
        return;
    case OP_ASK:
        append_question (scribe, rule, &instruction);
        return;
    case OP_CARD:
        instruction = (Instruction){ OP_STORE, { VARIABLE (card), numbers[operands[0]] + 1U } };
        break;
    case OP_WARP:
        if ((operands[0] = numbers[operands[0]]) == NO_ROOM)
            return;
        break;
    case OP_IF_TILE:
        operands[1] = tile_of (scribe->bank, operands[1]);
        break;
    case OP_SWAP_IF_SET:
    case OP_SWAP_IF_CLEAR:
        operands[2] = tile_of (scribe->bank, operands[2]);
        operands[3] = tile_of (scribe->bank, operands[3]);
        break;
    default:
        break;
    }
    append_byte (scribe->data, instruction.op);
    for (guint i = 0; i < n_operands[instruction.op]; i++)
        append_byte (scribe->data, operands[i]);
}

static void
append_script (Scribe *scribe, const GPtrArray *script, guint8 ending)
{
    GByteArray *data = scribe->data;

    for (guint i = 0; i < script->len; i++) {
        const Rule *rule = script->pdata[i];
        const guint start = data->len;

        g_byte_array_append (data, (const guint8[RULE_BODY]){ 0, rule->place, rule->causes },
                             RULE_BODY);
        FOR_EACH_INSTRUCTION (instruction, rule)
            append_instruction (scribe, rule, *instruction);
        data->data[start] = data->len - start;
        if (data->len - start > G_MAXUINT8) {
            g_byte_array_set_size (data, start);
            scribe->encoder->too_long = rule->source;
        }
    }
    append_byte (data, ending);
}

static const RoomPlan *
room_at (const Encoder *encoder, guint position)
{
    return &encoder->blueprint->rooms[playlist_get (encoder->rooms, position)];
}

static void
point_at_end (GByteArray *data, guint offset)
{
    write_word (data->data + offset, data->len);
}

/* Rooms with no rules share the end of another's script. */
static void
append_scripts (Encoder *encoder, guint quest)
{
    g_autoptr (GHashTable) speeches =
        g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_byte_array_unref);
    GByteArray *data = encoder->world->data;
    Scribe scribe = { encoder, speeches, .data = data };

    for (guint i = 0; i < encoder->rooms->len; i++) {
        const RoomPlan *room = room_at (encoder, i);
        const guint start = data->len;
        const gboolean shares = i > 0 && room->script->len == 0;

        write_word (data->data + quest + QUEST_ROOMS + (gsize) i * QUEST_ROOM_SIZE, start - shares);
        scribe.bank = blueprint_bank (encoder->blueprint, room);
        if (!shares)
            append_script (&scribe, room->script, SCRIPT_GOES_ON);
        g_array_index (encoder->world->room_sizes, gsize, i) += QUEST_ROOM_SIZE + data->len - start;
    }
    point_at_end (data, quest + QUEST_COMMON_SCRIPT);
    append_script (&scribe, encoder->blueprint->common_script, SCRIPT_END);
}

static void
append_bank (const Encoder *encoder, const Bank *bank)
{
    GByteArray *data = encoder->world->data;

    append_byte (data, bank->n_pieces);
    for (guint tile = 0; tile < bank->n_pieces; tile++)
        append_byte (data, blueprint_piece (encoder->blueprint, bank->pieces[tile])->walk);
    for (guint tile = 0; tile < bank->n_pieces; tile++)
        append_byte (data, bank_find_trait (encoder->blueprint, bank, tile));
    for (guint tile = 0; encoder->art == ART_ZX81 && tile < bank->n_pieces; tile++) {
        guint8 characters[ZX81_TILE_SIZE];

        bank_draw_tile (encoder->blueprint, bank, tile, ART_ZX81, characters);
        g_byte_array_append (data, characters, sizeof characters);
    }
}

/* They come last, so that the offsets in the state are the same on every machine. */
static void
append_banks (const Encoder *encoder, guint quest)
{
    g_autofree guint *offsets = g_new0 (guint, encoder->blueprint->banks->len);
    PackedWorld *world = encoder->world;

    world->grids = g_byte_array_new ();
    for (guint i = 0; i < encoder->rooms->len; i++) {
        const RoomPlan *room = room_at (encoder, i);
        const Bank *bank = blueprint_bank (encoder->blueprint, room);

        if (!offsets[room->bank]) {
            offsets[room->bank] = world->data->len;
            append_bank (encoder, bank);
        }
        write_word (world->data->data + quest + QUEST_ROOMS + (gsize) i * QUEST_ROOM_SIZE +
                        QUEST_ROOM_BANK,
                    offsets[room->bank]);
        for (guint cell = 0; cell < ROOM_CELLS; cell++)
            append_byte (world->grids, tile_of (bank, room->pieces[cell]));
    }
}

void
encode_quest (Encoder *encoder)
{
    const Blueprint *blueprint = encoder->blueprint;
    g_autoptr (GByteArray) password = dungeon_wants_password (blueprint->project)
                                          ? password_describe (blueprint, encoder->rooms)
                                          : NULL;
    GByteArray *data = encoder->world->data;
    const guint quest = data->len;

    encoder->has_password = password != NULL;
    status_pages_add (blueprint, encoder->art, encoder->has_password, encoder->world->pages);
    point_at_end (data, WORLD_QUEST);
    g_byte_array_set_size (data, quest + QUEST_ROOMS + encoder->rooms->len * QUEST_ROOM_SIZE);
    data->data[quest + QUEST_N_USABLE] = blueprint->ledger->n_usable;
    append_scripts (encoder, quest);
    point_at_end (data, quest + QUEST_PASSWORD);
    if (password)
        g_byte_array_append (data, password->data, password->len);
    append_banks (encoder, quest);
}
