/* A project's rooms and definitions as the rulebook reads them (rules.h has the layouts). */
#pragma once

#include "games/dungeon/dungeon.h"
#include "project/rooms.h"

/* Of @rooms, which are at most DUNGEON_MAX_ROOMS; a link to any other leads nowhere. The hero
 * starts at the first start among them or, without one or @from_first, in the first room. */
void dungeon_pack_world (const Project *project, const Playlist *rooms, gboolean from_first,
                         GByteArray *data);

/* A room's share of that. */
gsize dungeon_record_size (const Project *project, const Level *level);

/* Starts the game in this thread's rulebook, which reads the returned data until it is done. */
GByteArray *dungeon_start_on_host (const Project *project, const Playlist *rooms,
                                   gboolean from_first);

/* Starts this thread's rulebook in each of @rooms, however many, as if it were the only one, and
 * calls @visit with its position. The first has the hero at his start. Afterwards the rulebook is
 * as it was. */
typedef void (*SurveyFunc) (guint position, gpointer data);
void dungeon_survey_rooms (const Project *project, const RoomMap *map, const Playlist *rooms,
                           SurveyFunc visit, gpointer data);

/* The room table for other people's engines, which says nothing of blocked edges. */
void dungeon_fill_room_table (Table *table);

extern const TableKind dungeon_tables[];
