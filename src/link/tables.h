/* The tables that a game can be exported as: those that every game has, and its own. */
#pragma once

#include "games/game.h"

#define ALL_TABLES "all"

/* Its bytes are the format `data`, and its parts are the streams. */
extern const TableKind level_table;

/* Of TableKind, with the levels last. */
GPtrArray *tables_list (const Game *game);

/* The Tables that @list names, with commas between, in the order of tables_list(). ALL_TABLES omits
 * those that are made only on request, and those for a machine without @cpu (N_CPUS means any). An
 * unknown key is TILESPOOL_ERROR_USAGE. */
GPtrArray *tables_make (const Project *project, const char *list, Cpu cpu, const Playlist *levels,
                        const Codec *codec, GError **error);

/* Whether each level's stream is followed by a byte of walkability for each cell. */
gboolean level_table_has_walk_bytes (const Project *project, const Codec *codec);
