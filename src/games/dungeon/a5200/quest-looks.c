#include "games/dungeon/a5200/quest-looks.h"

#include "base/bytes.h"
#include "games/dungeon/a5200/parameters.h"
#include "games/dungeon/a5200/sheets.h"
#include "games/dungeon/a5200/symbols.h"
#include "games/dungeon/blueprint/banks.h"
#include "games/dungeon/blueprint/status-pages.h"
#include "games/dungeon/health-bar.h"
#include "machines/a5200/runtime/canvas.h"
#include "machines/a5200/runtime/rom.h"

#define MOST_PICTURES (FONT_GLYPHS * GLYPH_LINES / PICTURE_SIZE)

/* An adventure has no use for the engine's one font and its codes, so whatever fits goes there. */
#define HOLE_END (DUNGEON_A5200_TILE_CODES + 4 * N_CELL_PICTURES)

typedef struct {
    GByteArray *program;
    guint hole; /* its first free byte */
} Shelf;

/* Empties @bytes, and returns where they have gone. */
static guint16
shelve (Shelf *shelf, GByteArray *bytes)
{
    guint16 address = shelf->hole;

    if (shelf->hole + bytes->len <= HOLE_END) {
        if (bytes->len > 0)
            a5200_patch (shelf->program, address, bytes->data, bytes->len);
        shelf->hole += bytes->len;
    } else {
        address = GUINT16_FROM_LE (a5200_end_address (shelf->program));
        g_byte_array_append (shelf->program, bytes->data, bytes->len);
    }
    g_byte_array_set_size (bytes, 0);
    return address;
}

static void
append_glyphs (const guint8 *pixels, GByteArray *glyphs)
{
    for (gsize i = 0; i < PICTURE_SIZE; i++) {
        const gsize glyph = i / GLYPH_LINES, y = glyph / 2 * GLYPH_LINES + i % GLYPH_LINES;

        append_byte (glyphs, a5200_pixels_to_byte (pixels + y * CELL_PIXELS +
                                                   glyph % 2 * A5200_PIXELS_PER_BYTE));
    }
}

static guint16
shelve_glyphs (Shelf *shelf, const GByteArray *glyphs, guint first_picture)
{
    g_autoptr (GByteArray) packed = g_byte_array_new ();

    a5200_pack_bytes (glyphs->data, glyphs->len, UNPACKED_PICTURES + first_picture * PICTURE_SIZE,
                      packed);
    return shelve (shelf, packed);
}

static guint16
shelve_bank (Shelf *shelf, const Blueprint *blueprint, const Bank *bank)
{
    g_autoptr (GByteArray) glyphs = g_byte_array_new ();
    guint8 pixels[CELL_PIXELS * CELL_LINES];

    for (guint tile = 0; tile < bank->n_pieces; tile++) {
        bank_draw_tile (blueprint, bank, tile, ART_A5200, pixels);
        append_glyphs (pixels, glyphs);
    }
    return shelve_glyphs (shelf, glyphs, 0);
}

static guint16
shelve_shared_pictures (Shelf *shelf, const Art *art)
{
    g_autoptr (GByteArray) glyphs = g_byte_array_new ();

    for (guint picture = DUNGEON_TILES; picture < N_CELL_PICTURES; picture++)
        append_glyphs (art_frame (art, picture, 0), glyphs);
    return shelve_glyphs (shelf, glyphs, DUNGEON_TILES);
}

/* A room with too many pictures cannot be exported, but its preview must not overrun the font. */
guint64
quest_looks_find_pictures (const Blueprint *blueprint, const RoomPlan *room)
{
    guint64 pictures = room_plan_find_pictures (blueprint, room);

    while (__builtin_popcountll (pictures) > MOST_PICTURES)
        pictures &= pictures - 1;
    return pictures;
}

static guint16
shelve_rooms (Shelf *shelf, const DungeonWorld *world)
{
    const Blueprint *blueprint = world->blueprint;
    g_autofree guint16 *banks = g_new0 (guint16, blueprint->banks->len);
    g_autoptr (GByteArray) looks = g_byte_array_new ();

    for (guint i = 0; i < world->rooms->len; i++) {
        const RoomPlan *room = &blueprint->rooms[playlist_get (world->rooms, i)];
        const guint64 pictures = GUINT64_TO_LE (quest_looks_find_pictures (blueprint, room));

        if (!banks[room->bank])
            banks[room->bank] = shelve_bank (shelf, blueprint, blueprint_bank (blueprint, room));
        g_byte_array_append (looks, (const guint8 *) &pictures, ROOM_LOOK_PICTURES);
        append_word (looks, banks[room->bank]);
    }
    return shelve (shelf, looks);
}

/* Every pixel that is not the background takes the stamps' colour. */
static void
append_shape (const guint8 *pixels, gsize pitch, GByteArray *bytes)
{
    for (gsize y = 0; y < SHAPE_SIZE; y++) {
        guint8 bits = 0;

        for (gsize x = 0; x < CELL_PIXELS; x++)
            bits = bits << 1 | (pixels[y * pitch + x] != 0);
        append_byte (bytes, bits);
    }
}

static void
append_giant (const Blueprint *blueprint, const Art *art, guint type, GByteArray *bytes)
{
    const guint sheet = DUNGEON_SHEET_FIRST_THING + THING_SHEET_FIRST_GIANT +
                        blueprint_giant_picture (blueprint, type) - 1;
    const gsize width = art->kind->sheets[sheet].width;
    const HealthBar bar = health_bar_of (blueprint->project, type);

    g_byte_array_append (bytes, (const guint8[]){ type, bar.length, bar.unit }, GIANT_LOOK_SHAPES);
    for (guint frame = 0; frame < WALKING_FRAMES; frame++)
        for (gsize quarter = 0; quarter < 4; quarter++)
            append_shape (art_frame (art, sheet, frame) + quarter / 2 * CELL_LINES * width +
                              quarter % 2 * CELL_PIXELS,
                          width, bytes);
}

void
quest_looks_append (const DungeonWorld *world, GByteArray *program)
{
    const Blueprint *blueprint = world->blueprint;
    const Ledger *ledger = blueprint->ledger;
    const Art *art = project_art (blueprint->project, ART_A5200);
    g_autoptr (GByteArray) bytes = g_byte_array_new ();
    Shelf shelf = { program, DUNGEON_A5200_TILE_SET };
    QuestLooks looks = { .money = ledger->money ? supply_variable (ledger->money->supply) : 0 };

    looks.rooms = GUINT16_TO_LE (shelve_rooms (&shelf, world));
    for (guint type = 0; type < DUNGEON_MONSTER_TYPES; type++)
        if (blueprint_giant_picture (blueprint, type))
            append_giant (blueprint, art, type, bytes);
    looks.giants = GUINT16_TO_LE (shelve (&shelf, bytes));
    looks.pictures = GUINT16_TO_LE (shelve_shared_pictures (&shelf, art));
    for (guint supply = 0; supply < ledger->n_usable; supply++) {
        const Item *item = ledger->supplies[supply];
        const int sheet =
            art_kind_find_sheet (art->kind, record_sheet (item->record, blueprint->project));

        append_byte (bytes, item_count_variable (blueprint, item));
        append_shape (art_frame (art, sheet, 0), CELL_PIXELS, bytes);
    }
    looks.items = GUINT16_TO_LE (shelve (&shelf, bytes));
    for (guint frame = 0; frame < SWORD_FRAMES && ledger_count_effect (ledger, EFFECT_BOW); frame++)
        append_shape (art_frame (art, DUNGEON_SHEET_FIRST_THING + THING_SHEET_ARROW, frame),
                      CELL_PIXELS, bytes);
    looks.arrows = GUINT16_TO_LE (shelve (&shelf, bytes));
    a5200_patch (program, DUNGEON_A5200_QUEST_LOOKS, &looks, A5200_SIZE_UP_TO (QuestLooks, money));
}
