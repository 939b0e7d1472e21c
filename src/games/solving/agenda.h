/* A priority queue of numbers. Of two with one priority, the lower number comes out first. */
#pragma once

#include <glib.h>

typedef GArray Agenda;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Agenda, g_array_unref)

Agenda *agenda_new (void);
void agenda_add (Agenda *agenda, guint32 priority, guint32 number);

/* Removes the one with the lowest priority. @agenda must not be empty. */
guint32 agenda_take (Agenda *agenda);
