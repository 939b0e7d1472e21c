/* Text for a map: any symbols, numbers, or the rows that we export. */
#pragma once

#include "formats/import.h"

gboolean map_text_read (Import *import, GBytes *bytes, GError **error);
