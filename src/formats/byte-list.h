/* Bytes typed as numbers, the way a blog, a listing or source code gives them. */
#pragma once

#include "formats/import.h"

gboolean byte_list_recognise (GBytes *bytes);

/* Numbers with no mark of their base are decimal, unless each has two digits and one of those is
 * a letter or a leading zero. The error names the line. */
GBytes *byte_list_parse (Import *import, GBytes *bytes, GError **error);
