/* What each project's last export wrote, so that Export Again replaces nothing else. Receipts are
 * kept for each user and not in the project, which may have come from anyone. */
#pragma once

#include "formats/exporter.h"
#include "project/document.h"

void receipts_add (Document *document, const ExportFiles *files);

/* Whether this project has been exported to @path, whatever is there now. */
gboolean receipts_name (Document *document, const char *path);

/* Whether writing to @path would lose nothing: no file is there, or just what this project wrote.
 */
gboolean receipts_allow (Document *document, const char *path);

/* Call when a document gets its first file. One that gets another starts with no receipts. */
void receipts_keep_for_saved_draft (Document *document);
