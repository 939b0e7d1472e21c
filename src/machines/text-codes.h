/* SPDX-License-Identifier: MIT-0
 *
 * The codes of packed text, which both runtimes read. Pages follow one another, each up to a
 * TEXT_END. Any other code below TEXT_FIRST_PAIR is a character. A higher one stands for two codes,
 * of which neither is TEXT_END. */
#ifndef TEXT_CODES_H
#define TEXT_CODES_H

#define TEXT_SPACE 0
#define TEXT_END 1
#define TEXT_NEWLINE 2
#define TEXT_FIRST_LETTER 3
#define TEXT_FIRST_PAIR 64

#define TEXT_MOST_PAGES 255 /* which are numbered from 1 */
#define TEXT_MOST_DEPTH 7   /* of pairs within pairs, each of which takes stack */

/* Where text goes on each machine's screen. */
#define ZX81_STORY_ROW 2
#define A5200_TEXT_LEFT 4
#define A5200_TEXT_PITCH 9
#define A5200_STORY_TOP 8

/* A story screen is these bytes. A page of 0 ends the list. */
#define STORY_SCREEN_PAGE 0
#define STORY_SCREEN_CUE 1     /* a word */
#define STORY_SCREEN_PICTURE 3 /* an address */
#define STORY_SCREEN_SIZE 5
#define STORY_SECONDS 30 /* unless the player goes on sooner */

/* The moment at which an engine shows a screen. A card's is its level's position, from 1. */
#define CUE_INTRODUCTION 0
#define CUE_ENDING 0xFFFF

#endif
