/* Joins an engine and a project's packed levels into an image for one machine. */
#pragma once

#include "games/game.h"
#include "project/playlist.h"

/* Where a machine's memory goes, in bytes. */
typedef struct {
    gsize capacity;
    gsize engine;    /* with its art, title and decoder */
    gsize levels;    /* with their colour bands */
    guint n_fitting; /* how many of the levels, from the first, would fit */
} Budget;

/* In all of these a NULL @codec is the game's default, and NULL @levels are all of them. */

gsize link_level_size (const Level *level, const Codec *codec);

/* The levels' streams back to back. */
GBytes *link_level_data (const Project *project, const Playlist *levels, const Codec *codec);

Budget link_budget (const Project *project, MachineId machine, const Playlist *levels,
                    const Codec *codec);

/* The finished game: a .p or a bare cartridge. Fails if a level cannot be started, or if the
 * levels do not fit, saying by how much and which would. */
GBytes *link_game (const Project *project, MachineId machine, const Playlist *levels,
                   const Codec *codec, GError **error);

/* The same engine with one level, whatever its problems, and no stop at the title. Of a level too
 * tall for the machine, it has as much as fits. */
GBytes *link_preview (const Project *project, MachineId machine, guint level, GError **error);
