/* What a runner level shows, for the check that finds look-alikes. */
#include "games/runner/a5200/sheets.h"
#include "games/runner/rules.h"
#include "games/runner/zx81/art.h"

/* A false brick and an escape ladder are disguised on purpose. */
static const struct {
    guint8 tile;
    int zx81, a5200;
} looks[] = {
    { TILE_EMPTY, GLYPHS_EMPTY, BLANK_SHEET },
    { TILE_BLOCK, GLYPHS_BLOCK, SHEET_BLOCK },
    { TILE_BRICK, GLYPHS_BRICK, SHEET_BRICK },
    { TILE_ROPE, GLYPHS_ROPE, SHEET_ROPE },
    { TILE_LADDER, GLYPHS_LADDER, SHEET_LADDER },
    { TILE_GOLD, GLYPHS_GOLD, SHEET_GOLD },
    { TILE_PLAYER, GLYPHS_PLAYER_STAND, SHEET_PLAYER_STANDING },
    { TILE_PLAYER, GLYPHS_PLAYER_RIGHT, SHEET_PLAYER_RUNNING },
    { TILE_PLAYER, GLYPHS_PLAYER_LEFT, NO_SHEET },
    { TILE_PLAYER, GLYPHS_PLAYER_CLIMB, SHEET_PLAYER_CLIMBING },
    { TILE_PLAYER, GLYPHS_PLAYER_HANG, SHEET_PLAYER_HANGING },
    { TILE_PLAYER, GLYPHS_PLAYER_FALL, SHEET_PLAYER_FALLING },
    { TILE_PLAYER, GLYPHS_PLAYER_DIG, SHEET_PLAYER_DIGGING },
    { TILE_GUARD, GLYPHS_GUARD_RUN, SHEET_GUARD_RUNNING },
    { TILE_GUARD, GLYPHS_GUARD_CLIMB, SHEET_GUARD_CLIMBING },
    { TILE_GUARD, GLYPHS_GUARD_HANG, SHEET_GUARD_HANGING },
    { TILE_GUARD, GLYPHS_GUARD_FALL, SHEET_GUARD_FALLING },
};

void
runner_list_sights (const Project *project, const Level *level, LookAlikes *finder)
{
    for (guint i = 0; i < G_N_ELEMENTS (looks); i++) {
        const guint8 *first = memchr (level->tiles, looks[i].tile, level_area (level));
        const int index = first ? (int) (first - level->tiles) : 0;

        if (first)
            look_alikes_add (
                finder,
                &(Sight){ { [ART_ZX81] = looks[i].zx81, [ART_A5200] = looks[i].a5200 },
                          looks[i].tile,
                          .cell = { index % (int) level->width, index / (int) level->width } });
    }
}
