/* A project's rooms and definitions as the rulebook reads them (rules.h has the layouts). */
#pragma once

#include "games/dungeon/dungeon.h"
#include "project/rooms.h"

/* Packs the world of @rooms (at most DUNGEON_MAX_ROOMS). Links to other rooms lead nowhere. The
 * hero begins at the first start object or, if there is none or @from_first, in the first room. */
void dungeon_pack_world (const Project *project, const Playlist *rooms, gboolean from_first,
                         GByteArray *data);

/* The bytes that one room adds to the packed world. */
gsize dungeon_record_size (const Project *project, const Level *level);

/* Starts the game in this thread's rulebook. Keep the returned data for as long as it plays. */
GByteArray *dungeon_start_on_host (const Project *project, const Playlist *rooms,
                                   gboolean from_first);

/* Loads each of @rooms alone into this thread's rulebook, and calls @visit with its position in
 * @rooms. In the first room the hero is at his start. The rulebook is restored afterwards. */
typedef void (*SurveyFunc) (guint position, gpointer data);
void dungeon_survey_rooms (const Project *project, const RoomMap *map, const Playlist *rooms,
                           SurveyFunc visit, gpointer data);

/* The room table for other people's engines, which says nothing of blocked edges. */
void dungeon_fill_room_table (Table *table);

extern const TableKind dungeon_tables[];
