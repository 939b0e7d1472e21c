/* The vertical scroller: a ship, a map seven tiles wide, and enemy waves (docs/scroller.md). */
#pragma once

#include "games/game.h"
#include "games/scroller/properties.h"

enum {
    LAYER_TILES,
    LAYER_SPAWNS, /* an enemy type plus one */
    LAYER_WALKABILITY,
    N_SCROLLER_LAYERS
};

/* The walkability layer's values. */
enum {
    PASSAGE_AS_TILE,
    PASSAGE_FLY,
    PASSAGE_CRASH,
    N_PASSAGES
};

extern const Game scroller_game;
extern const SoundList scroller_sounds;
extern const char *const scroller_phrases[];

extern const Engine scroller_zx81_engine;
extern const ArtKind scroller_zx81_art;
extern ArtKind scroller_pixel_art;
extern const Engine scroller_a5200_engine;
extern const ArtKind scroller_a5200_art;
extern const PartKind scroller_weapons;
extern const Resuming scroller_resuming;
extern const Solver scroller_solver;
extern const struct Staging scroller_staging;
extern const BandKind scroller_a5200_bands;

/* Returns Problems. */
GPtrArray *scroller_check (const Project *project, const Level *level);
void scroller_list_sights (const Project *project, const Level *level, LookAlikes *finder);
