/* The side of the Things view: the types of placed object, and the selected one's form. Focusing it
 * focuses that form's first field. */
#pragma once

#include "app/editor/pane.h"

G_DECLARE_FINAL_TYPE (ThingPanel, thing_panel, TILESPOOL, THING_PANEL, Pane)
