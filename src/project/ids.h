/* Ids for levels and for their rows. The file writes one on every line of a level, so no two of
 * those lines are alike, and a merge cannot mistake one room or row for another. */
#pragma once

#include <glib.h>

typedef guint32 Id;

#define NO_ID 0
#define ID_LENGTH 6

typedef struct {
    char text[ID_LENGTH + 1];
} IdText;

/* Neither of these gives NO_ID. The second always gives the same id for the same arguments. */
Id id_new_random (void);
Id id_derive (Id seed, guint32 value);

IdText id_to_text (Id id);

/* In either letter case. NO_ID if @text is not an id. */
Id id_parse (const char *text);
