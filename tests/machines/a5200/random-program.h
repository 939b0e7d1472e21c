/* Cartridges that keep every chip busy, with interrupts, waiting loops and writes to what ANTIC is
 * showing, and that store what they read. */
#pragma once

#include <glib.h>

/* The caller unrefs it. */
GBytes *random_program_new (guint32 seed);
