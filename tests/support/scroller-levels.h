/* Scroller projects and input for tests. */
#pragma once

#include "games/scroller/rules.h"
#include "games/scroller/scroller.h"
#include "project/records.h"

/* One stage of tile 0, which is flown over, with nothing on it. */
Project *scroller_empty_project (guint n_rows);

/* A cell of @level by its row from the bottom. */
Cell scroller_cell (const Level *level, int x, guint row);

/* Makes @type a harmless enemy that stays still, and puts one in the first stage. */
Definition *scroller_place_enemy (Project *project, guint type, int x, guint row, guint habitat);

/* One stage of varied rows, with random enemy types, painted walkability and 99 lives. */
Project *scroller_random_project (GRand *random, guint n_rows);

/* The same with everything in deep.h: power-ups, a bomb, waves, large bosses and tiles that break.
 */
Project *scroller_random_deep_project (GRand *random, guint n_rows);

/* Paints one of such a project's large bosses in @row. */
void scroller_place_random_boss (Project *project, guint row, GRand *random);

/* Straight ahead, a bunker that only bombs hurt leaves an extra life, which drifts down on to the
 * ship. Together they score 150. The game starts with 9 lives. */
Project *scroller_bombing_project (void);

/* Hides a harmless enemy at the end of the first stage, so that the game gets the deep engines. */
void scroller_make_deep (Project *project);

/* Adds a formation of @type to the first stage. */
Record *scroller_place_formation (Project *project, guint type, int x, guint row);

/* @input, changed to chase the first enemy or power-up from below, with both weapons. */
guint8 scroller_hunt (const ScrollerState *state, guint8 input);

/* As scroller_random_route(), but it mostly hunts. Sets a bit of @sounds for each of deep.h's. */
GByteArray *scroller_hunting_route (const Project *project, guint n_ticks, GRand *random,
                                    guint *sounds);

/* Packs the stage for this thread's rulebook, and starts it. */
void scroller_begin (const Project *project, const Level *level);

/* Up to @n_ticks of flying and firing at random, over as many lives as it takes. It stops at a win.
 */
GByteArray *scroller_random_route (const Project *project, guint n_ticks, GRand *random);
