#include "games/scroller/zx81/tilesets.h"

#include "base/bytes.h"
#include "games/engines/zx81/shell.h"
#include "games/scroller/packing.h"
#include "machines/zx81/parameters.h"
#include "machines/zx81/program.h"
#include "project/tilesets.h"

#define RUN_SIZE 3
#define ADDRESS_BITS 0x3FFF

static gboolean
is_animated (const Project *project, const TileUse *use)
{
    for (guint i = 0; i < use->tilesets->len * SCROLLER_TILES; i++) {
        const UsedTileset *used = tile_use_tileset (use, i / SCROLLER_TILES);
        const guint tile = i % SCROLLER_TILES;

        if (used->tiles >> tile & 1 && looks_count_tile_frames (project, used->level, tile) > 1)
            return TRUE;
    }
    return FALSE;
}

static gboolean
has_animation (const Project *project, const EngineOptions *options)
{
    g_autoptr (TileUse) use = tile_use_new (project, options->levels);

    return is_animated (project, use);
}

static gboolean
has_tilesets (const Project *project, const EngineOptions *options)
{
    g_autoptr (TileUse) use = tile_use_new (project, options->levels);

    return use->tilesets->len > 1 || is_animated (project, use);
}

const PartKind scroller_zx81_tilesets = { "tilesets", has_tilesets },
               scroller_zx81_animation = { "animation", has_animation };

static const Art *
stock_art (const Project *project, const TileUse *use, guint tileset)
{
    return project_tile_art (project, tile_use_tileset (use, tileset)->level, ART_ZX81);
}

/* A plan while it is being made. The core's own table of tiles is filled first. */
typedef struct {
    const Project *project;
    TilePlan *plan;
    GPtrArray *pixel_arts; /* for each tileset, once it is needed */
    guint in_core;
    guint core_end;
    guint after_part;
} Placing;

static const Art *
get_pixel_art (const Placing *placing, guint tileset)
{
    if (!placing->pixel_arts->pdata[tileset]) {
        g_autoptr (Project) project = project_copy_with_tileset (
            placing->project, tile_use_tileset (placing->plan->use, tileset)->level->room.map);

        placing->pixel_arts->pdata[tileset] = project_dup_art (project, ART_ZX81_PIXELS);
    }
    return placing->pixel_arts->pdata[tileset];
}

/* Add-ons patch a tile where it lies, so two tiles can share only if their pixels are equal too. */
static const PlacedTile *
find_earlier_copy (const Placing *placing, guint tileset, guint tile)
{
    const TilePlan *plan = placing->plan;

    for (guint i = 0; i < tileset * SCROLLER_TILES + tile; i++) {
        const guint other_set = i / SCROLLER_TILES, other = i % SCROLLER_TILES;

        if (plan->tiles[other_set][other].n_frames > 0 &&
            art_sheets_equal (stock_art (placing->project, plan->use, tileset), tile,
                              stock_art (placing->project, plan->use, other_set), other) &&
            art_sheets_equal (get_pixel_art (placing, tileset), tile,
                              get_pixel_art (placing, other_set), other))
            return &plan->tiles[other_set][other];
    }
    return NULL;
}

static PlacedTile
place_tile (Placing *placing, guint tileset, guint tile)
{
    const PlacedTile *copy = find_earlier_copy (placing, tileset, tile);
    const guint n_frames = looks_count_tile_frames (
        placing->project, tile_use_tileset (placing->plan->use, tileset)->level, tile);
    const guint size = n_frames * TILE_ART_SIZE;
    guint *next =
        placing->in_core + size <= placing->core_end ? &placing->in_core : &placing->after_part;

    if (copy)
        return *copy;
    *next += size;
    return (PlacedTile){ *next - size, n_frames };
}

static void
free_pixel_art (gpointer art)
{
    if (art)
        art_unref (art);
}

/* @data is the address after the part's code, or 0 without the part. Sets @size, if it is given, to
 * that of the runs and the frames that go there. */
static TilePlan *
tile_plan_new (const TileSites *sites, const Project *project, const Playlist *levels, guint data,
               guint *size)
{
    TilePlan *plan = g_new (TilePlan, 1);
    TileUse *use = plan->use = tile_use_new (project, levels);
    g_autoptr (GPtrArray) pixel_arts = g_ptr_array_new_with_free_func (free_pixel_art);
    Placing placing = { project,
                        plan,
                        pixel_arts,
                        sites->tile_art,
                        sites->tile_art + SCROLLER_TILES * TILE_ART_SIZE,
                        data + use->runs->len * RUN_SIZE };

    plan->tiles = g_malloc0_n (use->tilesets->len, sizeof *plan->tiles);
    g_ptr_array_set_size (pixel_arts, (int) use->tilesets->len);
    for (guint tileset = 0; tileset < use->tilesets->len; tileset++)
        for (guint tile = 0; tile < SCROLLER_TILES; tile++)
            if (tile_use_tileset (use, tileset)->tiles >> tile & 1)
                plan->tiles[tileset][tile] =
                    data ? place_tile (&placing, tileset, tile)
                         : (PlacedTile){ sites->tile_art + tile * TILE_ART_SIZE, 1 };
    if (size)
        *size = placing.after_part - data;
    return plan;
}

TilePlan *
tile_plan_find (const TileSites *sites, const Project *project, const EngineOptions *options,
                GByteArray *program)
{
    const guint part = read_word (zx81_code_at (program, sites->hook_site + 1));

    return tile_plan_new (sites, project, options->levels,
                          has_tilesets (project, options) ? part + sites->code_size : 0, NULL);
}

void
tile_plan_free (TilePlan *plan)
{
    tile_use_free (plan->use);
    g_free (plan->tiles);
    g_free (plan);
}

void
scroller_zx81_write_tiles (const TileSites *sites, const Project *project,
                           const EngineOptions *options, GByteArray *code)
{
    const Level *level = project_level (project, playlist_get (options->levels, 0));
    const Art *art = project_tile_art (project, level, ART_ZX81);

    if (has_tilesets (project, options))
        return;
    zx81_write_sheets (code, sites->tile_art, art, SCROLLER_SHEET_FIRST_TILE,
                       SCROLLER_SHEET_FIRST_TILE + SCROLLER_TILES - 1);
    scroller_pack_tiles (project, level, zx81_code_at (code, sites->definitions));
}

/* Writes its frames, and returns its offset in @code. */
static guint
append_tileset (const Project *project, const TilePlan *plan, guint tileset, guint first,
                GByteArray *code)
{
    const UsedTileset *used = tile_use_tileset (plan->use, tileset);
    const guint n_tiles = g_bit_storage (used->tiles);
    g_autoptr (GByteArray) record = g_byte_array_new ();
    guint8 rules[SCROLLER_TILES];

    scroller_pack_tiles (project, used->level, rules);
    append_byte (record, n_tiles);
    g_byte_array_append (record, rules, n_tiles);
    for (guint tile = 0; tile < n_tiles; tile++) {
        const PlacedTile *placed = &plan->tiles[tileset][tile];

        append_word (record, (placed->address & ADDRESS_BITS) | (placed->n_frames / 2 + 1) << 14);
        for (guint frame = 0; frame < placed->n_frames; frame++)
            memcpy (code->data + (placed->address - ZX81_CODE_ADDRESS) + frame * TILE_ART_SIZE,
                    art_frame (stock_art (project, plan->use, tileset), tile, frame),
                    TILE_ART_SIZE);
    }
    return share_bytes (code, first, record->data, record->len);
}

void
scroller_zx81_append_tilesets (const TileSites *sites, const Project *project,
                               const EngineOptions *options, GByteArray *code)
{
    const guint start = code->len;
    guint size;
    g_autoptr (TilePlan) plan =
        tile_plan_new (sites, project, options->levels, ZX81_CODE_ADDRESS + start, &size);

    g_byte_array_set_size (code, start + size);
    for (gsize i = 0; i < plan->use->runs->len; i++) {
        const StageRun *run = tile_use_run (plan->use, i);
        const guint tileset = append_tileset (project, plan, run->tileset, start + size, code);

        code->data[start + i * RUN_SIZE] = options->levels->len - run->last;
        write_word (code->data + start + i * RUN_SIZE + 1, ZX81_CODE_ADDRESS + tileset);
    }
}
