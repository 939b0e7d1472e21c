/* Corners that touch in the patch must have the same terrain, wherever else their tiles are used.
 * So the outside spreads from the patch's border, and whatever it never reaches is the inside. */
#include "project/terrain-patch.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

#define N_CORNERS 4
#define ALL_CORNERS (1 << PART_NE | 1 << PART_SE | 1 << PART_SW | 1 << PART_NW)

typedef struct {
    guint counts[TERRAIN_N_TILES];
    guint8 outside[TERRAIN_N_TILES]; /* a bit for each TilePart */
} Survey;

/* The cells around the top left corner of a cell, and which of their corners it is. */
static const struct {
    Cell offset;
    TilePart part;
} around[N_CORNERS] = {
    { { -1, -1 }, PART_SE }, { { 0, -1 }, PART_SW }, { { -1, 0 }, PART_NE }, { { 0, 0 }, PART_NW }
};

/* Returns whether the outside spread at this point of the grid. */
static gboolean
spread_at (Survey *survey, const Stamp *patch, Cell point)
{
    guint8 *masks[N_CORNERS] = { NULL };
    gboolean is_outside = FALSE, has_spread = FALSE;

    for (guint i = 0; i < N_CORNERS; i++) {
        const Cell cell = { point.x + around[i].offset.x, point.y + around[i].offset.y };

        if (area_contains (stamp_area (patch, (Cell){ 0 }), cell))
            masks[i] = &survey->outside[stamp_tile_at (patch, (Cell){ 0 }, cell)];
        is_outside |= !masks[i] || *masks[i] & 1 << around[i].part;
    }
    for (guint i = 0; is_outside && i < N_CORNERS; i++) {
        if (masks[i] && !(*masks[i] & 1 << around[i].part)) {
            *masks[i] |= 1 << around[i].part;
            has_spread = TRUE;
        }
    }
    return has_spread;
}

static Survey
survey_patch (const Stamp *patch)
{
    const Area points = { 0, 0, patch->width + 1, patch->height + 1 };
    Survey survey = { 0 };

    for (int i = 0; i < patch->width * patch->height; i++)
        survey.counts[patch->tiles[i]]++;
    for (gboolean has_spread = TRUE; has_spread;) {
        has_spread = FALSE;
        for (int i = 0; i < area_n_cells (points); i++)
            has_spread |= spread_at (&survey, patch, area_cell (points, i));
    }
    return survey;
}

/* The commonest tile with just these corners outside, or -1. */
static int
find_commonest (const Survey *survey, guint outside)
{
    int best = -1;

    for (int tile = 0; tile < TERRAIN_N_TILES; tile++)
        if (survey->outside[tile] == outside &&
            survey->counts[tile] > (best < 0 ? 0 : survey->counts[best]))
            best = tile;
    return best;
}

/* The terrain that @tile is wholly of, or else a new one that is named after it. */
static guint
find_or_add (Terrains *terrains, const Definitions *definitions, int tile)
{
    const guint number = tile < 0 ? NO_TERRAIN : terrains->tiles[tile].parts[PART_NE];

    if (number != NO_TERRAIN && tile_marks_count (&terrains->tiles[tile], number) == N_CORNERS)
        return number;
    return terrains_add (terrains,
                         tile < 0 ? "" : definitions_shown_name (definitions, (TileId){ 0, tile }),
                         BY_CORNERS);
}

static void
mark_tiles (Terrains *terrains, const Survey *survey, guint inside, guint outside)
{
    for (guint tile = 0; tile < TERRAIN_N_TILES; tile++) {
        guint most;

        if (survey->counts[tile] == 0)
            continue;
        most = survey->counts[find_commonest (survey, survey->outside[tile])];
        for (guint part = PART_NE; part < N_TILE_PARTS; part += PART_STEP)
            terrains_mark (terrains, tile, part,
                           survey->outside[tile] & 1 << part ? outside : inside);
        if (!tile_marks_are_empty (&terrains->tiles[tile]))
            terrains->tiles[tile].weight =
                MAX (1, survey->counts[tile] * MIN (most, TERRAIN_MAX_WEIGHT) / most);
    }
}

guint
project_learn_terrain (Project *project, const Stamp *patch, GError **error)
{
    const Survey survey = survey_patch (patch);
    const int ground = find_commonest (&survey, ALL_CORNERS);
    Terrains terrains = project->definitions->terrains;
    guint inside, outside = terrains.tiles[0].parts[PART_NE];
    gboolean has_inside = FALSE;

    for (guint tile = 0; tile < TERRAIN_N_TILES; tile++)
        has_inside |= survey.counts[tile] > 0 && survey.outside[tile] != ALL_CORNERS;
    if (!has_inside)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("The selection shows no edges that match. Select a whole island or pond, "
                        "with its shore"));
    if (ground >= 0)
        outside = find_or_add (&terrains, project->definitions, ground);
    inside = find_or_add (&terrains, project->definitions, find_commonest (&survey, 0));
    if (inside == outside)
        inside = terrains_add (&terrains, "", BY_CORNERS);
    if (inside == NO_TERRAIN || (ground >= 0 && outside == NO_TERRAIN))
        return fail (error, TILESPOOL_ERROR_TOO_BIG, _ ("A tileset is limited to %d terrains"),
                     MOST_TERRAINS);
    mark_tiles (&terrains, &survey, inside, outside);
    *project_edit_terrains (project) = terrains;
    return inside;
}
