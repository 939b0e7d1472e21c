#include "games/dungeon/zx81/looks.h"

#include "base/bytes.h"
#include "games/art/pixel-art.h"
#include "games/dungeon/blueprint/banks.h"
#include "games/dungeon/blueprint/pieces.h"
#include "games/dungeon/room-tiles.h"
#include "games/dungeon/zx81/animation.h"
#include "games/dungeon/zx81/art.h"
#include "games/dungeon/zx81/symbols.h"
#include "machines/zx81/parameters.h"
#include "project/tilesets.h"

#define FRAME_SIZE (CELL_CHARACTERS * CELL_CHARACTERS)
#define N_PICTURES DUNGEON_SHEET_FIRST_MONSTER
#define N_QUARTERS (GIANT_CELLS * GIANT_CELLS)
#define GIANT_LOOK_HEAD (DUNGEON_ZX81_GIANT_LOOK_SIZE - WALKING_FRAMES * N_QUARTERS * FRAME_SIZE)
#define HEART_COLOUR 0xA

/* The slots of characters.asm. */
enum {
    SLOT_HERO = 1,
    SLOT_SWORD,
    SLOT_PUFF,
    SLOT_SHOT,
    SLOT_FIRST_QUARTER,
    SLOT_FIRST_MONSTER = SLOT_FIRST_QUARTER + N_QUARTERS,
};
#define KEY(slot) (8 * (slot))

typedef struct {
    const Project *project;
    const DungeonWorld *world;
    const Blueprint *blueprint;
    GByteArray *program;
    Looks *looks;
    const Art *art;       /* with the main tileset */
    GHashTable *arts;     /* by bank */
    GHashTable *pictures; /* each one's look, by address */
    guint types;          /* a bit for each type of monster so far */
    gboolean has_shots;   /* the hero's */
    gboolean has_animation;
} Listing;

static guint16
word_at (const Listing *listing, guint address)
{
    return read_word (zx81_code_at (listing->program, address));
}

/* Where the frames of the bank of the room at @position are, as encoding.c lays them out. */
static guint16
find_bank_art (const Listing *listing, guint position)
{
    const guint16 world = word_at (listing, DUNGEON_ZX81_WORLD);
    const guint16 quest = world + word_at (listing, world + WORLD_QUEST);
    const guint16 bank =
        world +
        word_at (listing, quest + QUEST_ROOMS + position * QUEST_ROOM_SIZE + QUEST_ROOM_BANK);

    return bank + 1 + 2 * *zx81_code_at (listing->program, bank);
}

static const Art *
get_bank_art (const Listing *listing, const RoomPlan *room)
{
    Art *art = g_hash_table_lookup (listing->arts, GUINT_TO_POINTER (room->bank));
    g_autoptr (Project) project = NULL;

    if (art)
        return art;
    project = project_copy_with_tileset (listing->project, room->level->room.map);
    art = project_dup_art (project, ART_ZX81_PIXELS);
    g_hash_table_insert (listing->arts, GUINT_TO_POINTER (room->bank), art);
    return art;
}

static void
add_tile_frame (const Listing *listing, const RoomPlan *room, guint tile, guint frame,
                guint16 address)
{
    const Art *art = listing->blueprint->is_adventure ? get_bank_art (listing, room) : listing->art;
    guint8 pixels[CELL_DOTS * CELL_DOTS];

    room_draw_tile (listing->blueprint, room, tile, frame, art, art, pixels);
    pixel_art_limit_colours (listing->project->schema, art->kind->sheets, NULL, pixels);
    looks_add (listing->looks, LOOK_SCENERY, address, pixels, CELL_DOTS, CELL_CHARACTERS,
               CELL_CHARACTERS);
}

/* An animated tile's first frame is in the program twice, so its later ones come in between. */
static void
add_tile (const Listing *listing, const RoomPlan *room, guint position, guint tile, guint16 address)
{
    const guint16 frames =
        listing->has_animation ? dungeon_zx81_find_frames (listing->program, position, tile) : 0;

    add_tile_frame (listing, room, tile, 0, address);
    for (guint frame = 1; frame < TILE_MOST_FRAMES && frames; frame++) {
        add_tile_frame (listing, room, tile, frame, frames + frame * FRAME_SIZE);
        looks_join_frame (listing->looks);
    }
    if (frames) {
        add_tile_frame (listing, room, tile, 0, frames);
        looks_get (listing->looks, listing->looks->all->len - 1)->n_frames = 0;
    }
}

static guint
get_picture (const Listing *listing, const RoomPlan *room, guint position, guint picture)
{
    const gboolean is_piece = listing->blueprint->is_adventure && picture < DUNGEON_TILES;
    const guint16 address = (is_piece ? find_bank_art (listing, position) : DUNGEON_ZX81_CELL_ART) +
                            picture * FRAME_SIZE;

    if (!g_hash_table_contains (listing->pictures, GUINT_TO_POINTER (address))) {
        g_hash_table_insert (listing->pictures, GUINT_TO_POINTER (address),
                             GUINT_TO_POINTER (listing->looks->all->len));
        if (picture < DUNGEON_TILES)
            add_tile (listing, room, position, picture, address);
        else
            looks_add_frame (listing->looks, LOOK_SCENERY, address, listing->art, picture, 0);
    }
    return GPOINTER_TO_UINT (g_hash_table_lookup (listing->pictures, GUINT_TO_POINTER (address)));
}

static guint
tile_at (const Listing *listing, const RoomPlan *room, guint position, guint cell)
{
    const GByteArray *grids = listing->world->packed.grids;

    return grids ? grids->data[position * ROOM_CELLS + cell] : room->level->tiles[cell];
}

static guint
count_slots (Listing *listing, const RoomPlan *room)
{
    guint types = 0, n_slots = SLOT_PUFF + listing->has_shots;

    for (guint i = 0; i < room->n_monsters; i++)
        types |= 1U << room->monsters[i].type;
    listing->types |= types;
    return n_slots + __builtin_popcount (types) + (room->giant >= 0 ? N_QUARTERS - 1 : 0);
}

/* In a plain dungeon any monster may drop a heart. */
static guint64
find_pictures (const Listing *listing, const RoomPlan *room, guint position)
{
    guint64 pictures = 0;

    if (listing->blueprint->is_adventure)
        return room_plan_find_pictures (listing->blueprint, room);
    for (guint cell = 0; cell < ROOM_CELLS; cell++)
        pictures |= G_GUINT64_CONSTANT (1) << tile_at (listing, room, position, cell);
    return pictures | G_MAXUINT64 << DUNGEON_TILES;
}

static void
add_room (Listing *listing, guint position)
{
    const RoomPlan *room =
        &listing->blueprint->rooms[playlist_get (listing->world->rooms, position)];
    const guint64 pictures = find_pictures (listing, room, position);
    LookScene *scene = looks_add_scene (listing->looks, count_slots (listing, room) * FRAME_SIZE);
    guint counts[N_PICTURES] = { 0 };

    for (guint cell = 0; cell < ROOM_CELLS; cell++)
        counts[tile_at (listing, room, position, cell)]++;
    for (guint picture = 0; picture < N_PICTURES; picture++) {
        if (pictures >> picture & 1) {
            const guint look = get_picture (listing, room, position, picture);

            looks_add_weight (listing->looks, look, MAX (counts[picture], 1));
            g_array_append_val (scene->scenery, look);
        }
    }
}

static guint
find_thing_sheet (const Listing *listing, guint thing)
{
    return art_kind_count_basic_sheets (listing->art->kind) + thing;
}

static void
add_giant (const Listing *listing, guint type, guint16 address)
{
    const guint sheet = find_thing_sheet (
        listing, THING_SHEET_FIRST_GIANT + blueprint_giant_picture (listing->blueprint, type) - 1);
    const gsize stride = listing->art->kind->sheets[sheet].width;

    for (gsize i = 0; i < (gsize) WALKING_FRAMES * N_QUARTERS; i++) {
        const gsize quarter = i % N_QUARTERS;
        Look *look =
            looks_add (listing->looks, LOOK_FIGURE, address + i * FRAME_SIZE,
                       art_frame (listing->art, sheet, i / N_QUARTERS) +
                           (quarter / GIANT_CELLS * stride + quarter % GIANT_CELLS) * CELL_DOTS,
                       stride, CELL_CHARACTERS, CELL_CHARACTERS);

        look->key = KEY (SLOT_FIRST_QUARTER + quarter);
        look->stands_in = i < N_QUARTERS ? -1 : (int) (listing->looks->all->len - 1 - N_QUARTERS);
    }
}

static void
add_monsters (const Listing *listing)
{
    guint16 giant = word_at (listing, DUNGEON_ZX81_GIANT_LOOKS);

    for (guint type = 0; type < DUNGEON_MONSTER_TYPES; type++) {
        const gboolean is_giant =
            listing->blueprint->is_adventure && blueprint_giant_picture (listing->blueprint, type);

        if (listing->types >> type & 1 && is_giant)
            add_giant (listing, type, giant + GIANT_LOOK_HEAD);
        else if (listing->types >> type & 1)
            looks_add_figure (listing->looks,
                              DUNGEON_ZX81_MONSTER_ART + type * WALKING_FRAMES * FRAME_SIZE,
                              listing->art, DUNGEON_SHEET_FIRST_MONSTER + type,
                              KEY (SLOT_FIRST_MONSTER + type), WALKING_FRAMES);
        giant += is_giant ? DUNGEON_ZX81_GIANT_LOOK_SIZE : 0;
    }
}

static void
add_shots (Listing *listing)
{
    const Ledger *ledger = listing->blueprint->ledger;
    const guint16 item_looks = word_at (listing, DUNGEON_ZX81_ITEM_LOOKS);
    const guint16 arrow = word_at (listing, DUNGEON_ZX81_ARROW_ART);

    for (guint supply = 0; supply < ledger->n_usable; supply++) {
        const Item *item = ledger->supplies[supply];

        listing->has_shots = TRUE;
        if (item->effect != EFFECT_BOW)
            looks_add_figure (listing->looks, item_looks + 2 + supply * DUNGEON_ZX81_ITEM_LOOK_SIZE,
                              listing->art,
                              art_kind_find_sheet (listing->art->kind,
                                                   record_sheet (item->record, listing->project)),
                              KEY (SLOT_SHOT), 1);
    }
    if (arrow)
        looks_add_figure (listing->looks, arrow, listing->art,
                          find_thing_sheet (listing, THING_SHEET_ARROW), KEY (SLOT_SHOT), 1);
}

/* An empty heart, a half and a whole, each in one of its four characters. */
static void
add_gauge (Looks *looks)
{
    static const guint8 whole[] = { 0x00, 0x6C, 0xFE, 0xFE, 0xFE, 0x7C, 0x38, 0x10 };
    static const guint8 outline[] = { 0x00, 0x6C, 0x92, 0x82, 0x82, 0x44, 0x28, 0x10 };
    static const guint8 filled[] = { 0x00, 0xF0, 0xFF };

    for (guint frame = 0; frame < G_N_ELEMENTS (filled); frame++) {
        guint8 pixels[CELL_DOTS][CELL_DOTS];

        memset (pixels, PIXEL_BLACK, sizeof pixels);
        for (guint y = 0; y < ZX81_GLYPH_SIZE; y++)
            for (guint x = 0; x < ZX81_GLYPH_SIZE; x++)
                if ((outline[y] | (whole[y] & filled[frame])) << x & 0x80)
                    pixels[ZX81_GLYPH_SIZE + y][x] = HEART_COLOUR;
        looks_add (looks, LOOK_FIXED, DUNGEON_ZX81_GAUGE_ART + frame * FRAME_SIZE, pixels[0],
                   CELL_DOTS, CELL_CHARACTERS, CELL_CHARACTERS);
    }
}

static void
mark_text (const DungeonWorld *world, Looks *looks)
{
    looks->shows_pages = world->blueprint->is_adventure;
    looks->is_text[DUNGEON_ZX81_BAR_FULL] = world->blueprint->is_adventure;
    looks->is_text[DUNGEON_ZX81_UNTYPED_LETTER] = world->has_password;
    for (guint letter = 0; letter < PASSWORD_LETTERS; letter++)
        looks->is_text[DUNGEON_ZX81_FIRST_PASSWORD_LETTER + letter] = world->has_password;
}

void
dungeon_zx81_list_looks (const Project *project, const EngineOptions *options, GByteArray *program,
                         Looks *looks)
{
    const DungeonWorld *world = options->world->details;
    g_autoptr (Art) art = project_dup_art (project, ART_ZX81_PIXELS);
    g_autoptr (GHashTable) arts =
        g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) art_unref);
    g_autoptr (GHashTable) pictures = g_hash_table_new (NULL, NULL);
    Listing listing = { project, world, world->blueprint, program, looks, art, arts, pictures };
    const guint16 hero =
        DUNGEON_ZX81_MONSTER_ART + DUNGEON_MONSTER_TYPES * WALKING_FRAMES * FRAME_SIZE;
    const guint16 sword = hero + HERO_FRAMES * FRAME_SIZE, puff = sword + SWORD_FRAMES * FRAME_SIZE;

    listing.has_animation = dungeon_zx81_animation.is_used (project, options);
    if (world->blueprint->is_adventure)
        add_shots (&listing);
    for (guint position = 0; position < world->rooms->len; position++)
        add_room (&listing, position);
    add_monsters (&listing);
    looks_add_figure (looks, hero, art, DUNGEON_SHEET_HERO, KEY (SLOT_HERO), WALKING_FRAMES);
    looks_add_figure (looks, sword, art, DUNGEON_SHEET_SWORD, KEY (SLOT_SWORD), 1);
    looks_add_figure (looks, puff, art, DUNGEON_SHEET_PUFF, KEY (SLOT_PUFF), WALKING_FRAMES);
    looks_add_fixed (looks, DUNGEON_ZX81_SHOT_ART, art, art_kind_find_sheet (art->kind, "shot"));
    looks_add_fixed (looks, DUNGEON_ZX81_SHOT_ART + WALKING_FRAMES, art,
                     art_kind_find_sheet (art->kind, "boomerang"));
    add_gauge (looks);
    mark_text (world, looks);
}
