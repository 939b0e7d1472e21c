/* SPDX-License-Identifier: MIT-0
 *
 * The high-score table, which both runtimes keep until the machine is switched off. */
#ifndef HIGH_SCORES_H
#define HIGH_SCORES_H

#define HIGH_SCORE_RANKS 5
#define HIGH_SCORE_INITIALS 3

/* An initial is a full stop, a digit or a letter, numbered in that order. */
#define INITIAL_FIRST_DIGIT 1
#define INITIAL_FIRST_LETTER 11
#define INITIAL_KINDS 37

/* Where the table goes on the ZX81's screen. A rank has every second row. */
#define ZX81_RANK_ROW 8
#define ZX81_RANK_COLUMN 8

/* Where it goes on the 5200's screen. Its characters are drawn at twice their size. */
#define A5200_RANK_TOP 50
#define A5200_RANK_PITCH 21

#endif
