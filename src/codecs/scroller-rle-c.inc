/* SPDX-License-Identifier: MIT-0 */

/* Unpacks one row of a stage, and returns the next row's stream. A stage starts at the bottom, and
 * ends where a row would begin with 0xFF. The grid gets the row's tiles, and then for each of its
 * cells an enemy type plus one, or zero. */
const unsigned char *
ts_unpack (const unsigned char *stream, unsigned char *grid, unsigned cells)
{
    unsigned char x = 0, spawn = 0, length;

    for (; x < cells; stream++) {
        length = (*stream & 7) + 1;
        if (length == 8) {
            spawn = (*stream >> 3) + 1;
            continue;
        }
        for (; length > 0; length--, x++) {
            grid[x] = *stream >> 3;
            grid[cells + x] = spawn;
            spawn = 0;
        }
    }
    return stream;
}
