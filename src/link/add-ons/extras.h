/* Gives a ZX81's tape as many Extras as it has room for. See docs/internals/add-ons.md. */
#pragma once

#include "link/layout.h"

/* The .p of a layout that fits, without any high data. Sets @included to those of the job's extras
 * that it has. Returns NULL if that is none. */
GBytes *extras_build_tape (const Layout *layout, const LinkJob *job, Extras *included);
