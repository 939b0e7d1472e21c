/* An emulator's picture, as large as fits in the shape that a television gives it. */
#pragma once

#include "app/parts/widgets.h"
#include "play/emulator.h"

G_DECLARE_FINAL_TYPE (PictureView, picture_view, TILESPOOL, PICTURE_VIEW, GtkWidget)

/* Copies the emulator's last frame. NULL shows a blank screen. */
void picture_view_show (PictureView *self, const Emulator *emulator);

/* From now on, shows whatever @leader does. */
void picture_view_follow (PictureView *self, PictureView *leader);

/* What it shows, enlarged and in that shape, as a PNG file. NULL for a blank screen. */
GBytes *picture_view_to_png (PictureView *self);
