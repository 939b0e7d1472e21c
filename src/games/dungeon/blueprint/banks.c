#include "games/dungeon/blueprint/banks.h"

#include "games/dungeon/blueprint/pieces.h"
#include "project/tilesets.h"

#define BIT(n) (G_GUINT64_CONSTANT (1) << (n))

const Bank *
blueprint_bank (const Blueprint *blueprint, const RoomPlan *room)
{
    return &g_array_index (blueprint->banks, Bank, room->bank);
}

int
bank_find_piece (const Bank *bank, guint piece)
{
    for (guint tile = 0; tile < bank->n_pieces; tile++)
        if (bank->pieces[tile] == piece)
            return (int) tile;
    return -1;
}

guint8
bank_find_trait (const Blueprint *blueprint, const Bank *bank, guint tile)
{
    const Piece *piece = blueprint_piece (blueprint, bank->pieces[tile]);
    const int next = bank_find_piece (
        bank,
        piece->trait ? piece->turns_into : piece_find_under_block (blueprint, bank->pieces[tile]));

    if (piece->trait == TRAIT_HURTS)
        return TRAIT_HURTS;
    return next < 0 ? 0 : (piece->trait ? piece->trait : TRAIT_FLOOR) | next;
}

/* What play can turn piece @number into, or NO_PIECE. */
static guint
find_next_piece (Blueprint *blueprint, guint number, gboolean has_blocks)
{
    const guint under = has_blocks ? piece_under_block (blueprint, number) : NO_PIECE;
    const Piece *piece = blueprint_piece (blueprint, number);

    return piece->trait >= TRAIT_BUSH ? piece->turns_into : under;
}

static void
add_to_palette (Blueprint *blueprint, RoomPlan *room, guint number, gboolean has_blocks)
{
    while (number != NO_PIECE) {
        for (guint i = 0; i < room->palette->len; i++)
            if (g_array_index (room->palette, guint, i) == number)
                return;
        g_array_append_val (room->palette, number);
        number = find_next_piece (blueprint, number, has_blocks);
    }
}

static void
fill_palette (Blueprint *blueprint, RoomPlan *room)
{
    const gboolean has_blocks = room_plan_count_things (room, &block_kind) > 0;

    room->palette = g_array_new (FALSE, FALSE, sizeof (guint));
    for (guint cell = 0; cell < ROOM_CELLS; cell++)
        add_to_palette (blueprint, room, room->pieces[cell], has_blocks);
    for (guint i = 0; i < room->variants->len; i++)
        add_to_palette (blueprint, room, g_array_index (room->variants, Variant, i).piece,
                        has_blocks);
}

static guint
count_missing (const Bank *bank, const RoomPlan *room)
{
    guint count = 0;

    for (guint i = 0; i < room->palette->len; i++)
        count += bank_find_piece (bank, g_array_index (room->palette, guint, i)) < 0;
    return count;
}

static guint
add_bank (Blueprint *blueprint, const RoomPlan *room)
{
    const GArray *drops = blueprint->ledger->drops;
    Bank bank = { room->level, .n_pieces = blueprint->ledger->n_drop_tiles };

    for (guint i = 0; i < drops->len; i++) {
        const Drop *drop = &g_array_index (drops, Drop, i);

        if (drop->tile >= 0)
            bank.pieces[drop->tile] = piece_of_drop (blueprint, room, drop->item);
    }
    return g_array_append_val (blueprint->banks, bank)->len - 1;
}

/* The bank of the room's tileset that lacks the fewest of its pieces, and has space for them. */
static guint
choose_bank (Blueprint *blueprint, const RoomPlan *room)
{
    const Project *project = blueprint->project;
    const Id tileset = project_find_tileset (project, room->level->room.map);
    guint best = 0, least = G_MAXUINT;

    for (guint i = 0; i < blueprint->banks->len; i++) {
        const Bank *bank = &g_array_index (blueprint->banks, Bank, i);
        guint n_missing;

        if (project_find_tileset (project, bank->level->room.map) != tileset)
            continue;
        n_missing = count_missing (bank, room);
        if (n_missing < least && bank->n_pieces + n_missing <= DUNGEON_TILES) {
            best = i;
            least = n_missing;
        }
    }
    return least < G_MAXUINT ? best : add_bank (blueprint, room);
}

void
banks_assign (Blueprint *blueprint)
{
    FOR_EACH_ROOM (room, blueprint) {
        Bank *bank;

        fill_palette (blueprint, room);
        room->bank = choose_bank (blueprint, room);
        bank = &g_array_index (blueprint->banks, Bank, room->bank);
        for (guint i = 0; i < room->palette->len && bank->n_pieces < DUNGEON_TILES; i++)
            if (bank_find_piece (bank, g_array_index (room->palette, guint, i)) < 0)
                bank->pieces[bank->n_pieces++] = g_array_index (room->palette, guint, i);
    }
}

static guint64
picture_of_pickup (guint8 pickup)
{
    return pickup == ITEM_NONE ? 0 : BIT ((guint8) (PICTURE_SHUT + pickup));
}

static guint64
find_pictures_of_pickups (const Blueprint *blueprint, const RoomPlan *room)
{
    const GArray *drops = blueprint->ledger->drops;
    guint64 pictures = picture_of_pickup (room->special & SPECIAL_REWARD);

    for (guint i = 0; i < room->n_items; i++)
        pictures |= picture_of_pickup (room->items[i]);
    for (guint monster = 0; monster < room->n_monsters; monster++)
        for (guint i = 0; i < drops->len; i++)
            if (g_array_index (drops, Drop, i).monster == room->monsters[monster].type)
                pictures |= picture_of_pickup (g_array_index (drops, Drop, i).pickup);
    return pictures;
}

guint64
room_plan_find_pictures (const Blueprint *blueprint, const RoomPlan *room)
{
    guint64 pictures = find_pictures_of_pickups (blueprint, room);

    for (guint i = 0; i < room->palette->len; i++) {
        const guint piece = g_array_index (room->palette, guint, i);

        pictures |= BIT (MAX (bank_find_piece (blueprint_bank (blueprint, room), piece), 0));
        if (blueprint_piece (blueprint, piece)->walk == CELL_DOOR)
            pictures |= BIT (PICTURE_SHUT);
    }
    return room->special >> SPECIAL_LOCKS_SHIFT ? pictures | BIT (PICTURE_LOCKED) : pictures;
}

guint
room_plan_count_pictures (const Blueprint *blueprint, const RoomPlan *room)
{
    const guint n_missing = count_missing (blueprint_bank (blueprint, room), room);
    const guint n_shown = __builtin_popcountll (room_plan_find_pictures (blueprint, room));

    return n_missing ? MAX (n_shown, DUNGEON_TILES) + n_missing : n_shown;
}

/* Both a space and a pixel of the background are 0, and let the tile show. */
static void
overlay (const Art *art, const char *key, guint8 *values)
{
    const int sheet = art_kind_find_sheet (art->kind, key);
    const guint8 *picture = art_frame (art, sheet, 0);

    for (gsize i = 0; i < sheet_frame_size (&art->kind->sheets[sheet]); i++)
        if (picture[i])
            values[i] = picture[i];
}

void
bank_draw_frame (const Blueprint *blueprint, const Bank *bank, guint tile, guint frame,
                 const Art *tiles, const Art *things, guint8 *values)
{
    const Piece *piece = blueprint_piece (blueprint, bank->pieces[tile]);

    memcpy (values, art_frame (tiles, piece->tile, frame), sheet_frame_size (tiles->kind->sheets));
    if (piece->picture)
        overlay (things, piece->picture, values);
    if (piece->trait == TRAIT_BLOCK)
        overlay (things, block_kind.sheet, values);
}

void
bank_draw_tile (const Blueprint *blueprint, const Bank *bank, guint tile, ArtSet art,
                guint8 *values)
{
    bank_draw_frame (blueprint, bank, tile, 0,
                     project_tile_art (blueprint->project, bank->level, art),
                     project_art (blueprint->project, art), values);
}
