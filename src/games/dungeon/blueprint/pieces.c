#include "games/dungeon/blueprint/pieces.h"

#include "games/dungeon/blueprint/cracks.h"
#include "games/dungeon/footing.h"
#include "project/objects.h"
#include "project/tilesets.h"

#define MOST_BUSH_LAYERS 3
#define PLATE_PICTURE (plate_kind.sheet)

static guint
hash_piece (gconstpointer key)
{
    const Piece *piece = key;

    return (piece->picture ? g_str_hash (piece->picture) : 0) ^ piece->tileset ^
           piece->turns_into << 16 ^ (piece->tile | piece->walk) ^ piece->trait << 3;
}

static gboolean
pieces_equal (gconstpointer first, gconstpointer second)
{
    const Piece *a = first, *b = second;

    return g_strcmp0 (a->picture, b->picture) == 0 && a->tileset == b->tileset &&
           a->turns_into == b->turns_into && a->tile == b->tile && a->walk == b->walk &&
           a->trait == b->trait;
}

GHashTable *
pieces_new_index (void)
{
    return g_hash_table_new_full (hash_piece, pieces_equal, g_free, NULL);
}

static guint
find_piece (const Blueprint *blueprint, const Piece *piece)
{
    return GPOINTER_TO_UINT (g_hash_table_lookup (blueprint->piece_numbers, piece)) - 1;
}

static guint
get_piece (Blueprint *blueprint, Piece piece)
{
    if (find_piece (blueprint, &piece) == NO_PIECE) {
        g_array_append_val (blueprint->pieces, piece);
        g_hash_table_insert (blueprint->piece_numbers, g_memdup2 (&piece, sizeof piece),
                             GUINT_TO_POINTER (blueprint->pieces->len));
    }
    return find_piece (blueprint, &piece);
}

const Piece *
blueprint_piece (const Blueprint *blueprint, guint piece)
{
    return &g_array_index (blueprint->pieces, Piece, piece);
}

guint
piece_when_cut (const Blueprint *blueprint, guint piece)
{
    while (blueprint_piece (blueprint, piece)->trait == TRAIT_BUSH)
        piece = blueprint_piece (blueprint, piece)->turns_into;
    return piece;
}

guint
piece_when_cleared (const Blueprint *blueprint, guint piece)
{
    piece = piece_when_cut (blueprint, piece);
    return blueprint_piece (blueprint, piece)->trait == TRAIT_BLOCK
               ? blueprint_piece (blueprint, piece)->turns_into
               : piece;
}

static gboolean
describe_block_on (const Blueprint *blueprint, guint piece, Piece *block)
{
    const Piece *floor = blueprint_piece (blueprint, piece);

    *block = (Piece){ floor->picture, floor->tileset, piece, floor->tile, CELL_WALL, TRAIT_BLOCK };
    return floor->walk == CELL_FREE && !floor->trait &&
           (!floor->picture || g_str_equal (floor->picture, PLATE_PICTURE));
}

guint
piece_find_under_block (const Blueprint *blueprint, guint piece)
{
    Piece block;

    return describe_block_on (blueprint, piece, &block) ? find_piece (blueprint, &block) : NO_PIECE;
}

guint
piece_under_block (Blueprint *blueprint, guint piece)
{
    Piece block;

    return describe_block_on (blueprint, piece, &block) ? get_piece (blueprint, block) : NO_PIECE;
}

static guint8
walk_of_footing (const Definitions *definitions, guint8 tile, Footing footing, gboolean can_wade)
{
    if (footing != FOOTING_WALL)
        return footing == FOOTING_DOOR ? CELL_DOOR : CELL_FREE;
    if (can_wade && nature_of_tile (definitions, tile) == NATURE_WATER)
        return CELL_WATER;
    return definitions_get (definitions, ROOM_LAYER_TILES, tile)->values[ROOM_TILE_PROPERTY_LOW]
               ? CELL_LOW_WALL
               : CELL_WALL;
}

guint8
plain_walk_of_tile (const Definitions *definitions, guint8 tile)
{
    return walk_of_footing (definitions, tile, footing_of_tile (definitions, tile), FALSE);
}

static gboolean
is_plain_floor (const Definitions *definitions, guint8 tile)
{
    return footing_of_tile (definitions, tile) == FOOTING_FREE &&
           nature_of_tile (definitions, tile) == NATURE_PLAIN;
}

static guint8
find_first_floor (const Definitions *definitions)
{
    for (guint tile = 0; tile < DUNGEON_TILES; tile++)
        if (is_plain_floor (definitions, tile))
            return tile;
    return ROOM_TILE_FLOOR;
}

guint
piece_of_drop (Blueprint *blueprint, const RoomPlan *room, const Item *item)
{
    const Project *project = blueprint->project;

    return get_piece (blueprint, (Piece){ record_sheet (item->record, project),
                                          project_find_tileset (project, room->level->room.map),
                                          .tile = find_first_floor (
                                              project_tile_definitions (project, room->level)) });
}

const Record *
room_plan_find_thing (const RoomPlan *room, guint cell)
{
    for (guint i = 0; i < room->level->objects->len; i++) {
        const Record *thing = room->level->objects->pdata[i];

        if (cell_number (thing->cell) == cell && thing->kind != &trigger_kind &&
            thing->kind != &patch_kind && thing->kind != &ambush_kind)
            return thing;
    }
    return NULL;
}

guint
room_plan_count_things (const RoomPlan *room, const RecordKind *kind)
{
    guint count = 0;

    for (guint i = 0; i < room->level->objects->len; i++)
        count += ((const Record *) room->level->objects->pdata[i])->kind == kind;
    return count;
}

guint
room_plan_list_variants (const RoomPlan *room, guint cell, Variant *only, const Variant **variants)
{
    guint count = 0;

    *only = (Variant){ cell, room->pieces[cell] };
    *variants = only;
    for (guint i = room->variants->len; i-- > 0;) {
        if (g_array_index (room->variants, Variant, i).cell == cell) {
            *variants = &g_array_index (room->variants, Variant, i);
            count++;
        }
    }
    return MAX (count, 1);
}

guint8
room_plan_cleared_walk (const Blueprint *blueprint, const RoomPlan *room, const Variant *variant)
{
    const guint cleared = piece_when_cleared (blueprint, variant->piece);

    if (variant->n_terms == 0 && (cleared == variant->piece || !room->walks[variant->cell]))
        return room->walks[variant->cell];
    /* A bush that can be walked on need not be cut. */
    return blueprint_piece (blueprint, variant->piece)->walk == CELL_FREE
               ? CELL_FREE
               : blueprint_piece (blueprint, cleared)->walk;
}

/* Finding a cell's variants. Its piece is worked out for some values of the flags. Whenever that
 * depends on a flag with no value yet, it is worked out again for each. */

typedef struct {
    Blueprint *blueprint;
    RoomPlan *room;
    const Definitions *definitions;
    Id tileset;
    gboolean can_wade;

    const Record *thing;
    Variant variant;
    guint undecided; /* the first flag that was asked about and has no term */
} Probe;

static gboolean
is_set (Probe *probe, guint flag)
{
    for (guint i = 0; i < probe->variant.n_terms; i++)
        if (probe->variant.terms[i].flag == flag)
            return probe->variant.terms[i].is_set;
    if (probe->undecided == NO_FLAG)
        probe->undecided = flag;
    return FALSE;
}

static Piece
describe_tile (const Probe *probe, guint8 tile, Footing footing)
{
    const gboolean hurts = probe->blueprint->is_adventure && footing == FOOTING_FREE &&
                           nature_of_tile (probe->definitions, tile) == NATURE_HURTS;

    return (Piece){ NULL,
                    probe->tileset,
                    0,
                    tile,
                    walk_of_footing (probe->definitions, tile, footing, probe->can_wade),
                    hurts ? TRAIT_HURTS : 0 };
}

static Piece
describe_unpainted (const Probe *probe, guint8 tile)
{
    return describe_tile (probe, tile, footing_of_tile (probe->definitions, tile));
}

static Piece
describe_remains (const Probe *probe, guint8 tile)
{
    return describe_unpainted (probe, remains_of_tile (probe->definitions, tile));
}

/* A gate, a lock or a block that was put in a wall has the floor beside it underneath. */
static Piece
describe_opening (const Probe *probe, Piece ground)
{
    const Level *level = probe->room->level;

    if (ground.walk != CELL_WALL)
        return ground;
    for (Side side = 0; side < N_SIDES; side++) {
        const Cell beside = cell_beside (cell_from_number (probe->variant.cell), side);

        if (level_contains (level, beside) &&
            is_plain_floor (probe->definitions, level_get (level, ROOM_LAYER_TILES, beside)))
            return describe_unpainted (probe, level_get (level, ROOM_LAYER_TILES, beside));
    }
    return describe_tile (probe, find_first_floor (probe->definitions), FOOTING_FREE);
}

static gboolean
is_present (Probe *probe)
{
    const Ledger *ledger = probe->blueprint->ledger;
    const guint shown = ledger_find_flag (ledger, probe->thing->id, ROLE_SHOWN);
    const guint gone = ledger_find_flag (ledger, probe->thing->id, ROLE_GONE);

    return (shown == NO_FLAG || is_set (probe, shown)) &&
           (gone == NO_FLAG || !is_set (probe, gone));
}

static gboolean
is_in_state (Probe *probe)
{
    return is_set (probe, ledger_get_state (probe->blueprint->ledger, probe->thing));
}

static gboolean
has_left (Probe *probe)
{
    const Record *thing = probe->thing;

    if (!is_present (probe))
        return TRUE;
    if (thing->kind == &gate_kind)
        return is_in_state (probe) != (gboolean) record_value (thing, GATE_STARTS_OPEN);
    return (thing->kind == &lock_kind || thing->kind == &treasure_kind ||
            (thing->kind == &ware_kind && !record_value (thing, WARE_IS_ENDLESS))) &&
           is_in_state (probe);
}

static const char *
choose_picture (Probe *probe)
{
    const Project *project = probe->blueprint->project;
    const Record *thing = probe->thing;
    const char *picture = record_sheet (thing, project);

    if (thing->kind == &chest_kind && is_in_state (probe))
        return "chest-open";
    if (thing->kind == &switch_kind && is_in_state (probe))
        return "switch-on";
    if (!picture)
        return thing->kind->emblem;
    return art_kind_find_sheet (project->schema->art[ART_ZX81], picture) < 0 ? NULL : picture;
}

static guint
put_thing_on (Probe *probe, Piece piece)
{
    const RecordKind *kind = probe->thing ? probe->thing->kind : NULL;

    if (kind == &gate_kind || kind == &lock_kind || kind == &block_kind)
        piece = describe_opening (probe, piece);
    if (kind == &block_kind)
        return piece_under_block (
            probe->blueprint,
            get_piece (probe->blueprint, (Piece){ NULL, piece.tileset, 0, piece.tile, CELL_FREE }));
    if (!kind || has_left (probe))
        return get_piece (probe->blueprint, piece);
    piece.picture = choose_picture (probe);
    if (kind != &treasure_kind) {
        piece.trait = 0;
        piece.walk = kind == &stairs_kind || kind == &plate_kind ? CELL_FREE : CELL_WALL;
    }
    return get_piece (probe->blueprint, piece);
}

static gboolean
is_bush (const Probe *probe, guint8 tile)
{
    return probe->blueprint->is_adventure &&
           nature_of_tile (probe->definitions, tile) == NATURE_BUSH;
}

/* A bush hides the thing on its cell until it is cut. */
static guint
finish_piece (Probe *probe, Piece ground)
{
    Piece bushes[MOST_BUSH_LAYERS];
    guint n_bushes = 0, piece;

    while (is_bush (probe, ground.tile) && n_bushes < MOST_BUSH_LAYERS &&
           remains_of_tile (probe->definitions, ground.tile) != ground.tile) {
        bushes[n_bushes++] = ground;
        ground = describe_remains (probe, ground.tile);
    }
    piece = put_thing_on (probe, ground);
    while (n_bushes-- > 0) {
        bushes[n_bushes].turns_into = piece;
        bushes[n_bushes].trait = TRAIT_BUSH;
        piece = get_piece (probe->blueprint, bushes[n_bushes]);
    }
    return piece;
}

/* Of several patches the last counts. None changes a bush that hides a thing. */
static const Record *
find_patch (Probe *probe, Cell cell, guint8 tile)
{
    const GPtrArray *things = probe->room->level->objects;

    for (guint i = things->len; i-- > 0 && !(probe->thing && is_bush (probe, tile));) {
        const Record *patch = things->pdata[i];

        if (patch->kind == &patch_kind && area_contains (object_area (patch), cell) &&
            is_set (probe, ledger_get_state (probe->blueprint->ledger, patch)))
            return patch;
    }
    return NULL;
}

static guint
work_out_piece (Probe *probe)
{
    const Level *level = probe->room->level;
    const Cell cell = cell_from_number (probe->variant.cell);
    const guint8 tile = level_get (level, ROOM_LAYER_TILES, cell);
    const guint crack = cracks_find_flag (probe->room, probe->variant.cell);
    const Record *patch = find_patch (probe, cell, tile);
    const Piece ground =
        describe_tile (probe, tile, footing_at (probe->blueprint->project, level, cell));

    if (patch)
        return finish_piece (probe, describe_unpainted (probe, record_value (patch, PATCH_TILE)));
    if (crack == NO_FLAG)
        return finish_piece (probe, ground);
    return is_set (probe, crack) ? finish_piece (probe, describe_remains (probe, tile))
                                 : get_piece (probe->blueprint, ground);
}

/* The first variant is the one for no flag being set. */
static void
add_variants (Probe probe)
{
    Variant *variant = &probe.variant;

    for (;;) {
        probe.undecided = NO_FLAG;
        variant->piece = work_out_piece (&probe);
        if (probe.undecided != NO_FLAG && variant->n_terms < MOST_TERMS) {
            variant->terms[variant->n_terms++] = (Term){ probe.undecided, FALSE };
            continue;
        }
        g_array_append_val (probe.room->variants, *variant);
        while (variant->n_terms > 0 && variant->terms[variant->n_terms - 1].is_set)
            variant->terms[--variant->n_terms] = (Term){ 0 };
        if (variant->n_terms == 0)
            return;
        variant->terms[variant->n_terms - 1].is_set = TRUE;
    }
}

static void
fill_special_cell (Probe probe, guint cell)
{
    RoomPlan *room = probe.room;
    const guint first = room->variants->len;

    probe.thing = room_plan_find_thing (room, cell);
    probe.variant = (Variant){ cell };
    add_variants (probe);
    room->pieces[cell] = g_array_index (room->variants, Variant, first).piece;
    room->walks[cell] = blueprint_piece (probe.blueprint, room->pieces[cell])->walk;
    if (room->variants->len == first + 1)
        g_array_set_size (room->variants, first);
}

static CellSet
find_special_cells (const Blueprint *blueprint, const RoomPlan *room)
{
    CellSet cells = { 0 };

    if (!blueprint->is_adventure)
        return cells;
    for (guint i = 0; i < room->level->objects->len; i++) {
        const Area area = area_intersect (object_area (room->level->objects->pdata[i]),
                                          level_bounds (room->level));

        for (int n = 0; n < area_n_cells (area); n++)
            cell_set_add (&cells, cell_number (area_cell (area, n)));
    }
    for (guint cell = 0; cell < ROOM_CELLS; cell++)
        if (cracks_find_flag (room, cell) != NO_FLAG)
            cell_set_add (&cells, cell);
    return cells;
}

static void
fill_room (Blueprint *blueprint, RoomPlan *room)
{
    const Project *project = blueprint->project;
    const guint8 *tiles = room->level->tiles;
    const guint8 *painted = tiles + (gsize) ROOM_LAYER_WALKABILITY * ROOM_CELLS;
    const CellSet special = find_special_cells (blueprint, room);
    Probe probe = { blueprint, room, project_tile_definitions (project, room->level),
                    project_find_tileset (project, room->level->room.map),
                    ledger_count_effect (blueprint->ledger, EFFECT_WADING) > 0 };
    guint of_tile[DUNGEON_TILES];

    memset (of_tile, 0xFF, sizeof of_tile);
    for (guint cell = 0; cell < ROOM_CELLS; cell++) {
        const guint8 tile = tiles[cell];

        if (cell_set_has (&special, cell)) {
            fill_special_cell (probe, cell);
            continue;
        }
        if (of_tile[tile] == NO_PIECE)
            of_tile[tile] = finish_piece (&probe, describe_unpainted (&probe, tile));
        room->pieces[cell] = of_tile[tile];
        room->walks[cell] = painted[cell] ? describe_tile (&probe, tile, painted[cell] - 1).walk
                                          : blueprint_piece (blueprint, of_tile[tile])->walk;
    }
}

void
pieces_fill_rooms (Blueprint *blueprint)
{
    cracks_assign_flags (blueprint);
    FOR_EACH_ROOM (room, blueprint)
        fill_room (blueprint, room);
}
