/* Writes an adventure's scripts, password and banks as adventure/quest.h lays them out. */
#pragma once

#include "games/dungeon/blueprint/blueprint.h"
#include "games/engines/packed-world.h"

typedef struct {
    const Blueprint *blueprint;
    const Playlist *rooms;
    const guint8 *numbers; /* for each level, its room in this game or NO_ROOM */
    ArtSet art;            /* N_ART_SETS for the host's rulebook, which has none */
    PackedWorld *world;

    /* Set by encoding. */
    gboolean has_password;
    const Record *too_long; /* a thing whose rule had to be left out, or NULL */
} Encoder;

/* Appends to the world's data, pages and rooms' sizes, and fills in its grids. */
void encode_quest (Encoder *encoder);
