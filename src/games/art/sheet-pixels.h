/* A sheet as its machine shows it, for an Engine's draw_tile. */
#pragma once

#include "project/art.h"

/* Draws a frame in the middle of @width by @height pixels. With @is_sprite, spaces and background
 * pixels are transparent. */
void sheet_draw_pixels (const Art *art, guint sheet, guint frame, gboolean is_sprite, guint width,
                        guint height, guint32 *pixels);
