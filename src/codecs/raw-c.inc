/* SPDX-License-Identifier: MIT-0 */

/* Copies one level, and returns the end of its stream. */
const unsigned char *
ts_unpack (const unsigned char *stream, unsigned char *grid, unsigned cells)
{
    while (cells--)
        *grid++ = *stream++;
    return stream;
}
