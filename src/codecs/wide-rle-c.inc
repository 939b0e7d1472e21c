/* SPDX-License-Identifier: MIT-0 */

/* Unpacks one level, and returns the next level's stream. A byte below 128 is followed by that many
 * tiles and one more. Any other is followed by one tile, for that many cells less 126. */
const unsigned char *
ts_unpack (const unsigned char *stream, unsigned char *grid, unsigned cells)
{
    unsigned char length, is_run;

    while (cells > 0) {
        is_run = *stream >> 7;
        length = (*stream++ & 127) + 1 + is_run;
        for (cells -= length; length > 0; length--, stream += !is_run)
            *grid++ = *stream;
        stream += is_run;
    }
    return stream;
}
