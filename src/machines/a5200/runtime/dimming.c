/* SPDX-License-Identifier: MIT-0
 *
 * Cartridge code. */
#include "machines/a5200/runtime/runtime.h"

uint8_t
dim_color (uint8_t color, uint8_t amount)
{
    return (color & 0x0F) < amount ? 0 : color - amount;
}
