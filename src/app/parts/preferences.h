/* What is remembered between runs. data/app.tilespool.Tilespool.gschema.xml lists it. */
#pragma once

#include <gio/gio.h>

#define APPLICATION_ID "app.tilespool.Tilespool"

/* The caller does not own the result. */
GSettings *preferences (void);
