/* Where the current room's sides lead, and its properties. */
#pragma once

#include "app/editor/pane.h"

G_DECLARE_FINAL_TYPE (RoomForm, room_form, TILESPOOL, ROOM_FORM, Pane)
