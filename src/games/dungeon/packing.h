/* A blueprint's rooms as the rulebook reads them (rules.h has the layouts). */
#pragma once

#include "games/dungeon/blueprint/blueprint.h"

/* The `details` of the dungeon's PackedWorld. */
typedef struct {
    PackedWorld packed;
    Blueprint *blueprint;
    Playlist *rooms;
    gboolean has_password;
    const Record *too_long; /* as an Encoder's */
} DungeonWorld;

/* Takes @blueprint. Links to rooms that are not among @rooms lead nowhere. The hero begins at the
 * first start object or, if there is none or @from_first, in the first room. @art is N_ART_SETS for
 * the host's rulebook. */
DungeonWorld *dungeon_world_new (Blueprint *blueprint, const Playlist *rooms, gboolean from_first,
                                 ArtSet art);
void dungeon_world_free (DungeonWorld *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DungeonWorld, dungeon_world_free)

extern const World dungeon_world_kind;

/* The first starts @world in this thread's rulebook, and the second makes the world too. It can
 * have DUNGEON_MAX_ROOMS. Keep the returned data for as long as the game is played. */
GByteArray *dungeon_world_start (const DungeonWorld *world);
GByteArray *dungeon_start_on_host (const Project *project, const Playlist *rooms,
                                   gboolean from_first);

/* The room table for other people's engines, which says nothing of blocked edges. */
void dungeon_fill_room_table (Table *table);

extern const TableKind dungeon_tables[];
