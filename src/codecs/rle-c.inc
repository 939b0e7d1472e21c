/* SPDX-License-Identifier: MIT-0 */

/* Unpacks one level, and returns the next level's stream. A byte is tile * 16 + (length - 1). */
const unsigned char *
ts_unpack (const unsigned char *stream, unsigned char *grid, unsigned cells)
{
    unsigned char length;

    for (; cells > 0; stream++)
        for (length = (*stream & 15) + 1; length > 0; length--, cells--)
            *grid++ = *stream >> 4;
    return stream;
}
