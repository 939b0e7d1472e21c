/* Recovery drafts: copies of unsaved work that outlive a crash (docs/projects.md).
 *
 * Each is a folder in the user's data directory, holding an ordinary project and a note of where
 * it came from. Its owner keeps the folder locked, so the lock ends exactly when the owner does. */
#pragma once

#include "project/document.h"

typedef struct Draft Draft;

/* For work on @document since it was last saved. Nothing is written yet. */
Draft *draft_new (Document *document);

/* Dropping the last reference leaves the draft on disk, to be found again. */
Draft *draft_ref (Draft *draft);
void draft_unref (Draft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Draft, draft_unref)

/* Atomic, and safe on any thread. Does nothing once the draft has been discarded. */
gboolean draft_write (Draft *draft, const Project *project, GError **error);

/* Removes it from the disk, waiting for a write that is under way. */
void draft_discard (Draft *draft);

/* Whether @document still has the file, and the version of it, that @draft was started for. */
gboolean draft_matches (const Draft *draft, Document *document);

/* The drafts that nobody owns, newest first, now owned by the caller. Empty ones are removed. */
GPtrArray *draft_claim_abandoned (void);

const char *draft_name (const Draft *draft);

/* The project file inside the draft. */
const char *draft_project_path (const Draft *draft);

/* When a claimed draft was written, in seconds since 1970. */
gint64 draft_time (const Draft *draft);

/* An unsaved document that takes @project and belongs to the draft's original file. */
Document *draft_new_document (const Draft *draft, Project *project);
