/* A project's stages and definitions as the rulebook reads them (rules.h has the layouts). */
#pragma once

#include "games/scroller/scroller.h"

void scroller_pack_definitions (const Project *project, GByteArray *data);

/* Its header, its map stream and its walkability stream. */
void scroller_pack_stage (const Project *project, const Level *level, GByteArray *data);

/* The walkability stream alone. */
void scroller_pack_walkability (const Project *project, const Level *level, GByteArray *data);

/* Starts the stage in this thread's rulebook, which reads the returned data until it is done. */
GByteArray *scroller_start_on_host (const Project *project, const Level *level);

guint scroller_count_row_bytes (const Level *level, guint y);

guint8 scroller_tile_is_crash (const Project *project, guint8 tile);

/* By the cell's tile, unless the cell is painted otherwise. */
gboolean scroller_is_crash (const Project *project, const Level *level, Cell cell);

extern const TableKind scroller_tables[];
