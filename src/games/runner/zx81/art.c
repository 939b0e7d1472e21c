#include "games/runner/zx81/art.h"

#include "games/runner/rules.h"

#include <glib/gi18n-lib.h>

#define CHARACTERS(n_frames) 1, 1, n_frames, 0xBF

static const SheetKind sheets[N_SHEETS] = {
    [SHEET_EMPTY] = { "empty", N_ ("Empty"), CHARACTERS (1) },
    [SHEET_BLOCK] = { "block", N_ ("Block"), CHARACTERS (1) },
    [SHEET_BRICK] = { "brick", N_ ("Brick"), CHARACTERS (1) },
    [SHEET_ROPE] = { "rope", N_ ("Rope"), CHARACTERS (1) },
    [SHEET_LADDER] = { "ladder", N_ ("Ladder"), CHARACTERS (1) },
    [SHEET_GOLD] = { "gold", N_ ("Gold"), CHARACTERS (1) },
    [SHEET_CRUMBLING] = { "crumbling", N_ ("Brick being dug"), CHARACTERS (3) },
    [SHEET_CLOSING] = { "closing", N_ ("Hole closing"), CHARACTERS (2) },
    [SHEET_PLAYER_STAND] = { "player-stand", N_ ("Player standing"), CHARACTERS (1) },
    [SHEET_PLAYER_LEFT] = { "player-left", N_ ("Player running left"), CHARACTERS (2) },
    [SHEET_PLAYER_RIGHT] = { "player-right", N_ ("Player running right"), CHARACTERS (2) },
    [SHEET_PLAYER_CLIMB] = { "player-climb", N_ ("Player climbing"), CHARACTERS (2) },
    [SHEET_PLAYER_HANG] = { "player-hang", N_ ("Player on a rope"), CHARACTERS (2) },
    [SHEET_PLAYER_FALL] = { "player-fall", N_ ("Player falling"), CHARACTERS (1) },
    [SHEET_PLAYER_DIG] = { "player-dig", N_ ("Player digging left and right"), CHARACTERS (2) },
    [SHEET_PLAYER_DYING] = { "player-dying", N_ ("Player caught"), CHARACTERS (2) },
    [SHEET_GUARD_RUN] = { "guard-run", N_ ("Guard running"), CHARACTERS (2) },
    [SHEET_GUARD_CLIMB] = { "guard-climb", N_ ("Guard climbing"), CHARACTERS (2) },
    [SHEET_GUARD_HANG] = { "guard-hang", N_ ("Guard on a rope"), CHARACTERS (2) },
    [SHEET_GUARD_FALL] = { "guard-fall", N_ ("Guard falling or trapped"), CHARACTERS (2) },
    [SHEET_GUARD_HATCHING] = { "guard-hatching", N_ ("Guard returning"), CHARACTERS (2) },
};

const ArtKind runner_zx81_art = { "zx81", sheets, N_SHEETS, "runner/zx81/art.json" };

guint8
runner_zx81_tile_character (const Art *art, guint8 tile)
{
    static const guint8 sheet_of_tile[N_RUNNER_TILES] = {
        [TILE_EMPTY] = SHEET_EMPTY,
        [TILE_BLOCK] = SHEET_BLOCK,
        [TILE_BRICK] = SHEET_BRICK,
        [TILE_FALSE_BRICK] = SHEET_BRICK,
        [TILE_ROPE] = SHEET_ROPE,
        [TILE_LADDER] = SHEET_LADDER,
        [TILE_ESCAPE_LADDER] = SHEET_LADDER,
        [TILE_GOLD] = SHEET_GOLD,
        [TILE_GUARD] = SHEET_GUARD_RUN,
        [TILE_PLAYER] = SHEET_PLAYER_STAND,
    };

    return *art_frame (art, sheet_of_tile[tile], 0);
}
