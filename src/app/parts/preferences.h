/* What is remembered between runs. data/app.tilespool.Tilespool.gschema.xml lists it. */
#pragma once

#include <gio/gio.h>

#define APPLICATION_ID "app.tilespool.Tilespool"

/* Not the caller's. */
GSettings *preferences (void);
