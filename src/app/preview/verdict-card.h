/* The current level's verdict, with what can be done about it. */
#pragma once

#include "app/editor/pane.h"

G_DECLARE_FINAL_TYPE (VerdictCard, verdict_card, TILESPOOL, VERDICT_CARD, Pane)

/* Makes @image the badge of @level's verdict, told apart by shape as well as colour. A level
 * that is won gets a warning sign if it is given a @problem. Returns the verdict in a word or two,
 * translated. */
const char *verdict_badge_show (GtkImage *image, Editor *editor, guint level,
                                const Problem *problem);
