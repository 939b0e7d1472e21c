/* What each project's exports wrote, so that repeating one replaces nothing else. Receipts are
 * kept for each user and not in the project, which may have come from anyone. */
#pragma once

#include "formats/exporter.h"
#include "project/document.h"

void receipts_add (Document *document, const ExportFiles *files);

/* Whether @path can be written without the user naming it. What a project names is trusted only
 * within its own folder, or if it has been exported there before. */
gboolean receipts_trust (Document *document, const Format *format, const char *path);

/* Whether writing to @path would lose nothing: no file is there, or just what this project wrote.
 */
gboolean receipts_allow (Document *document, const char *path);

/* Call when a document gets its first file. One that gets another starts with no receipts. */
void receipts_keep_for_saved_draft (Document *document);
