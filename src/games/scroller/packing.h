/* A project's stages and definitions as the rulebook reads them (rules.h has the layouts). */
#pragma once

#include "games/scroller/scroller.h"

/* For the plain build of an engine, and for the deep one. */
void scroller_pack_definitions (const Project *project, GByteArray *data);
void scroller_pack_deep_definitions (const Project *project, GByteArray *data);

/* Appends the stage's header, its map stream and its walkability stream. */
void scroller_pack_stage (const Project *project, const Level *level, GByteArray *data);

/* The walkability stream alone. */
void scroller_pack_walkability (const Project *project, const Level *level, GByteArray *data);

/* Starts the stage in this thread's rulebook. Keep the returned data for as long as it plays. */
GByteArray *scroller_start_on_host (const Project *project, const Level *level);

guint scroller_count_row_bytes (const Level *level, guint y);

guint8 scroller_tile_is_crash (const Definitions *definitions, guint8 tile);

/* A tile's byte in the definitions: see deep.h. */
guint8 scroller_tile_rule (const Definitions *definitions, guint8 tile);

/* Fills in that byte for every tile of @level's tileset. */
void scroller_pack_tiles (const Project *project, const Level *level, guint8 *rules);

/* Whether the ship crashes in @cell: as painted there, or else as its tile is defined. */
gboolean scroller_is_crash (const Project *project, const Level *level, Cell cell);

/* Whether it crashes there even after it has shot and bombed all that it can. */
gboolean scroller_is_wall (const Project *project, const Level *level, Cell cell);

extern const TableKind scroller_tables[];
