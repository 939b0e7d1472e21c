/* A project being edited: its file, and the one history that covers every kind of edit.
 * Emits "changed" when the project, the history or the saved state may have changed. */
#pragma once

#include "project/project.h"

#include <glib-object.h>

G_DECLARE_FINAL_TYPE (Document, document, TILESPOOL, DOCUMENT, GObject)

/* Takes @project. A draft has no file yet, and until it is saved goes by @name, or by its title
 * if there is no @name. */
Document *document_new_draft (Project *project, const char *name);

/* Valid until the next change. */
const Project *document_project (Document *self);

/* NULL for a draft. */
const char *document_path (Document *self);
const char *document_name (Document *self);

/* The name without any extension, for files that are made from it. */
char *document_dup_stem (Document *self);

/* Whether the project differs from how it was opened or last saved. */
gboolean document_is_modified (Document *self);

/* Records that the file at @path holds @saved, in the @version that file_dup_version() gives.
 * With no @saved the document counts as modified until it is next saved. A draft has no @path. */
void document_set_saved (Document *self, const Project *saved, const char *path,
                         const char *version);

/* Takes the last export from @settings. The next save writes it, but it is not an edit: it does not
 * make the document modified, and undo leaves it alone. */
void document_set_last_export (Document *self, const ExportSettings *settings);

/* NULL for a draft. */
const char *document_version (Document *self);

/* Returns the project to change. Everything up to document_commit() is one undo step. During a
 * drag, document_show_progress() announces the changes so far. */
Project *document_edit (Document *self);
void document_show_progress (Document *self);

/* Takes back the step's changes so far, without ending it. */
void document_restart_edit (Document *self);

/* Ends the undo step. A step that changed nothing is dropped, and the redo history is kept. */
void document_commit (Document *self);

/* The same for a keystroke in the field that @field, which is not 0, stands for. It joins the last
 * step if that was typed in the same field, and has not been saved or undone. */
void document_commit_typing (Document *self, guint64 field);

/* As project_use_tileset(), which is not an edit and is not announced. Returns whether it put
 * another tileset in use. */
gboolean document_use_tileset (Document *self, Id map);

gboolean document_can_undo (Document *self);
gboolean document_can_redo (Document *self);

/* These return the first level that they changed, or NO_LEVEL. */
int document_undo (Document *self);
int document_redo (Document *self);
