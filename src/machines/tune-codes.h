/* SPDX-License-Identifier: MIT-0
 *
 * The codes of a packed tune (docs/internals/sounds.md). Each player repeats these numbers. */
#pragma once

#define TUNE_MARK 0x80 /* its first byte. An effect's is less */

/* A code's top five bits are a leap, a rest or a hold, and the others are its steps less 1. */
#define CODE_MAX_STEPS 8
#define CODE_MAX_LEAP 12 /* the first code is this many semitones down */
#define CODE_REST 0xC8
#define CODE_HOLD 0xD0

#define CODE_RETURN 0xD8
#define CODE_SHIFT 0xD9 /* adds the next byte to the note, in no time */
#define CODE_JUMP 0xDA  /* to the address that follows */
#define CODE_END 0xDB
#define CODE_LAST_CALL 0xFF /* of the first phrase; the others' count down */

#define FALL_OF_DRUMS 1 /* is set in a voice's fall */
