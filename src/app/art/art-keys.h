/* Drawing and typing on the art canvas from the keyboard (docs/art.md lists the keys). */
#pragma once

#include "app/art/art-editor.h"

#include <gdk/gdk.h>

/* Returns whether the key was handled. */
gboolean art_keys_handle (ArtEditor *editor, guint key, GdkModifierType modifiers);
