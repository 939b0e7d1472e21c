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

/* An adventure has no use for the engine's one font, so the first pictures take its place. */
#define PICTURES_IN_CORE (FONT_GLYPHS * GLYPH_LINES / PICTURE_SIZE)

typedef struct {
    const Blueprint *blueprint;
    GByteArray *program;
    GHashTable *addresses; /* of each picture so far, by its GBytes */
} Pool;

static guint16
get_picture (Pool *pool, const guint8 *pixels)
{
    const guint count = g_hash_table_size (pool->addresses);
    guint8 glyphs[PICTURE_SIZE];
    g_autoptr (GBytes) key = NULL;
    guint address;

    for (guint i = 0; i < PICTURE_SIZE; i++) {
        const guint glyph = i / GLYPH_LINES, y = glyph / 2 * GLYPH_LINES + i % GLYPH_LINES;

        glyphs[i] =
            a5200_pixels_to_byte (pixels + y * CELL_PIXELS + glyph % 2 * A5200_PIXELS_PER_BYTE);
    }
    key = g_bytes_new (glyphs, sizeof glyphs);
    if ((address = GPOINTER_TO_UINT (g_hash_table_lookup (pool->addresses, key))))
        return address;
    if (count < PICTURES_IN_CORE) {
        address = DUNGEON_A5200_TILE_SET + count * PICTURE_SIZE;
        a5200_patch (pool->program, address, glyphs, sizeof glyphs);
    } else {
        address = GUINT16_FROM_LE (a5200_end_address (pool->program));
        g_byte_array_append (pool->program, glyphs, sizeof glyphs);
    }
    g_hash_table_insert (pool->addresses, g_steal_pointer (&key), GUINT_TO_POINTER (address));
    return address;
}

/* Returns the address of the bank's list. */
static guint16
append_bank (Pool *pool, const Bank *bank)
{
    const Art *art = project_art (pool->blueprint->project, ART_A5200);
    guint8 list[2 * N_CELL_PICTURES] = { 0 }, pixels[CELL_PIXELS * CELL_LINES];

    for (gsize tile = 0; tile < bank->n_pieces; tile++) {
        bank_draw_tile (pool->blueprint, bank, tile, ART_A5200, pixels);
        write_word (list + 2 * tile, get_picture (pool, pixels));
    }
    for (gsize picture = DUNGEON_TILES; picture < N_CELL_PICTURES; picture++)
        write_word (list + 2 * picture, get_picture (pool, art_frame (art, picture, 0)));
    g_byte_array_append (pool->program, list, sizeof list);
    return GUINT16_FROM_LE (a5200_end_address (pool->program)) - sizeof list;
}

/* A room with too many pictures cannot be exported, but its preview must not overrun the font. */
static guint64
find_pictures_that_fit (const Blueprint *blueprint, const RoomPlan *room)
{
    guint64 pictures = room_plan_find_pictures (blueprint, room);

    while (__builtin_popcountll (pictures) > PICTURES_IN_CORE)
        pictures &= pictures - 1;
    return pictures;
}

static CartAddress
append_rooms (const DungeonWorld *world, GByteArray *program)
{
    const Blueprint *blueprint = world->blueprint;
    g_autoptr (GHashTable) addresses =
        g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
    g_autofree guint16 *lists = g_new0 (guint16, blueprint->banks->len);
    g_autoptr (GByteArray) looks = g_byte_array_new ();
    Pool pool = { blueprint, program, addresses };
    CartAddress address;

    for (guint i = 0; i < world->rooms->len; i++) {
        const RoomPlan *room = &blueprint->rooms[playlist_get (world->rooms, i)];
        const guint64 pictures = GUINT64_TO_LE (find_pictures_that_fit (blueprint, room));

        if (!lists[room->bank])
            lists[room->bank] = append_bank (&pool, blueprint_bank (blueprint, room));
        g_byte_array_append (looks, (const guint8 *) &pictures, ROOM_LOOK_PICTURES);
        append_word (looks, lists[room->bank]);
    }
    address = a5200_end_address (program);
    g_byte_array_append (program, looks->data, looks->len);
    return address;
}

/* Every pixel that is not the background takes the stamps' colour. */
static void
append_shape (const guint8 *pixels, gsize pitch, GByteArray *program)
{
    for (gsize y = 0; y < SHAPE_SIZE; y++) {
        guint8 bits = 0;

        for (gsize x = 0; x < CELL_PIXELS; x++)
            bits = bits << 1 | (pixels[y * pitch + x] != 0);
        append_byte (program, bits);
    }
}

static void
append_giant (const Blueprint *blueprint, const Art *art, guint type, GByteArray *program)
{
    const guint sheet = DUNGEON_SHEET_FIRST_THING + THING_SHEET_FIRST_GIANT +
                        blueprint_giant_picture (blueprint, type) - 1;
    const gsize width = art->kind->sheets[sheet].width;
    const HealthBar bar = health_bar_of (blueprint->project, type);

    g_byte_array_append (program, (const guint8[]){ type, bar.length, bar.unit },
                         GIANT_LOOK_SHAPES);
    for (guint frame = 0; frame < WALKING_FRAMES; frame++)
        for (gsize quarter = 0; quarter < 4; quarter++)
            append_shape (art_frame (art, sheet, frame) + quarter / 2 * CELL_LINES * width +
                              quarter % 2 * CELL_PIXELS,
                          width, program);
}

void
quest_looks_append (const DungeonWorld *world, GByteArray *program)
{
    const Blueprint *blueprint = world->blueprint;
    const Ledger *ledger = blueprint->ledger;
    const Art *art = project_art (blueprint->project, ART_A5200);
    QuestLooks looks = { append_rooms (world, program),
                         .money = ledger->money ? supply_variable (ledger->money->supply) : 0 };

    looks.items = a5200_end_address (program);
    for (guint supply = 0; supply < ledger->n_usable; supply++) {
        const Item *item = ledger->supplies[supply];
        const int sheet =
            art_kind_find_sheet (art->kind, record_sheet (item->record, blueprint->project));

        append_byte (program, item_count_variable (blueprint, item));
        append_shape (art_frame (art, sheet, 0), CELL_PIXELS, program);
    }
    looks.arrows = a5200_end_address (program);
    for (guint frame = 0; frame < SWORD_FRAMES && ledger_count_effect (ledger, EFFECT_BOW); frame++)
        append_shape (art_frame (art, DUNGEON_SHEET_FIRST_THING + THING_SHEET_ARROW, frame),
                      CELL_PIXELS, program);
    looks.giants = a5200_end_address (program);
    for (guint type = 0; type < DUNGEON_MONSTER_TYPES; type++)
        if (blueprint_giant_picture (blueprint, type))
            append_giant (blueprint, art, type, program);
    a5200_patch (program, DUNGEON_A5200_QUEST_LOOKS, &looks, A5200_SIZE_UP_TO (QuestLooks, money));
}
