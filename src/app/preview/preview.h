/* The emulated machine's screen, with its switch, play bar and memory bars. It has the actions
 * "play.NAME". The window makes room for it while "enlarged" or "full-screen" is true. */
#pragma once

#include "app/editor/pane.h"
#include "app/parts/picture-view.h"

G_DECLARE_FINAL_TYPE (Preview, preview, TILESPOOL, PREVIEW, Pane)

PictureView *preview_picture (Preview *self);
