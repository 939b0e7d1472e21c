/* A tune's patterns in the order in which they play, each as a button with a small picture. */
#pragma once

#include "app/parts/widgets.h"
#include "project/composer.h"

G_DECLARE_FINAL_TYPE (OrderStrip, order_strip, TILESPOOL, ORDER_STRIP, GtkBox)

/* It must be in a viewport, which it scrolls to show the current pattern. */
void order_strip_start (OrderStrip *self, Composer *composer);
