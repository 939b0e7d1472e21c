/* Where a play-tester went, from the replay that a web page saved (docs/sharing.md). Levels are
 * known by their ids, so it stays true while the designer moves them about. */
#pragma once

#include "games/solving/solver.h"

/* An unbroken stay in one level. */
typedef struct {
    Id level;
    GArray *places; /* of Waypoint, whose own `level` means nothing */
} Visit;

typedef struct {
    GArray *visits; /* in order, and at least one */
} PlayTest;

/* Any replay will do. One that has only moves is played on the rulebook. */
PlayTest *play_test_load (const char *path, const Project *project, GError **error);
void play_test_free (PlayTest *test);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlayTest, play_test_free)

/* The level with the most deaths or, without any, the last to be played. */
guint play_test_find_hardest (const PlayTest *test, const Project *project);

/* Translated: a few words for the whole, and a line for each level that was played. */
char *play_test_dup_summary (const PlayTest *test, const Project *project);
char *play_test_dup_report (const PlayTest *test, const Project *project);
