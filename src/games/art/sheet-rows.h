/* For tables with a row for each of a game's numbered tiles or enemies. */
#pragma once

/* clang-format off */
#define FOR_0_TO_11(ROW) \
    ROW (0), ROW (1), ROW (2), ROW (3), ROW (4), ROW (5), ROW (6), ROW (7), ROW (8), ROW (9), ROW (10), ROW (11)
#define FOR_0_TO_30(ROW) FOR_0_TO_11 (ROW), \
    ROW (12), ROW (13), ROW (14), ROW (15), ROW (16), ROW (17), ROW (18), ROW (19), ROW (20), ROW (21), \
    ROW (22), ROW (23), ROW (24), ROW (25), ROW (26), ROW (27), ROW (28), ROW (29), ROW (30)
#define FOR_0_TO_31(ROW) FOR_0_TO_30 (ROW), ROW (31)
/* clang-format on */
