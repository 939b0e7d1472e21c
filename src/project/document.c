#include "project/document.h"

#include "base/files.h"
#include "project/tilesets.h"

#include <glib/gi18n-lib.h>

#define NO_FIELD 0

struct _Document {
    GObject parent_instance;
    Project *project;
    Project *before_step; /* NULL unless a step is under way */
    Project *saved;
    GQueue past; /* of Project, the nearest first */
    GQueue future;
    guint64 typed_field; /* in which the last step was typed, or NO_FIELD */
    char *path;
    char *name;
    char *version;
};

G_DEFINE_FINAL_TYPE (Document, document, G_TYPE_OBJECT)

static guint changed_signal;

Document *
document_new_draft (Project *project, const char *name)
{
    Document *self = g_object_new (document_get_type (), NULL);

    self->project = project;
    self->saved = project_copy (project);
    self->name = g_strdup (name);
    return self;
}

static void
set_path (Document *self, const char *path)
{
    char *absolute = g_canonicalize_filename (path, NULL);

    g_free (self->path);
    g_free (self->name);
    self->path = absolute;
    self->name = g_filename_display_basename (absolute);
}

const Project *
document_project (Document *self)
{
    return self->project;
}

const char *
document_path (Document *self)
{
    return self->path;
}

const char *
document_name (Document *self)
{
    if (self->name)
        return self->name;
    return *self->project->title ? self->project->title : _ ("Untitled");
}

char *
document_dup_stem (Document *self)
{
    return self->name ? file_dup_stem (self->name) : g_strdup (document_name (self));
}

gboolean
document_is_modified (Document *self)
{
    return !self->saved || !project_equal (self->project, self->saved);
}

void
document_set_saved (Document *self, const Project *saved, const char *path, const char *version)
{
    char *old_version = self->version; /* freed last, as @version may point to it */

    g_clear_pointer (&self->saved, project_free);
    self->saved = saved ? project_copy (saved) : NULL;
    self->version = g_strdup (version);
    self->typed_field = NO_FIELD;
    g_free (old_version);
    if (path)
        set_path (self, path);
    g_signal_emit (self, changed_signal, 0);
}

void
document_set_last_export (Document *self, const ExportSettings *settings)
{
    last_export_copy (&self->project->exporting, settings);
    if (self->before_step)
        last_export_copy (&self->before_step->exporting, settings);
    g_signal_emit (self, changed_signal, 0);
}

const char *
document_version (Document *self)
{
    return self->version;
}

Project *
document_edit (Document *self)
{
    if (!self->before_step)
        self->before_step = project_copy (self->project);
    return self->project;
}

void
document_show_progress (Document *self)
{
    g_signal_emit (self, changed_signal, 0);
}

void
document_restart_edit (Document *self)
{
    if (!self->before_step)
        return;
    project_free (self->project);
    self->project = project_copy (self->before_step);
}

void
document_commit_typing (Document *self, guint64 field)
{
    Project *before = g_steal_pointer (&self->before_step);

    if (!before)
        return;
    if (field != NO_FIELD && field == self->typed_field) {
        project_free (before);
        before = g_queue_pop_head (&self->past);
        last_export_copy (&before->exporting, &self->project->exporting);
        self->typed_field = NO_FIELD;
    }
    if (project_equal (before, self->project)) {
        /* Keeps the levels' addresses, by which first_difference() tells them apart. */
        project_free (self->project);
        self->project = before;
    } else {
        g_queue_push_head (&self->past, before);
        g_queue_clear_full (&self->future, (GDestroyNotify) project_free);
        self->typed_field = field;
    }
    g_signal_emit (self, changed_signal, 0);
}

void
document_commit (Document *self)
{
    document_commit_typing (self, NO_FIELD);
}

gboolean
document_use_tileset (Document *self, Id map)
{
    const Id old = self->project->tileset;

    project_use_tileset (self->project, map);
    if (self->before_step)
        project_use_tileset (self->before_step, map);
    return self->project->tileset != old;
}

gboolean
document_can_undo (Document *self)
{
    return self->past.length > 0;
}

gboolean
document_can_redo (Document *self)
{
    return self->future.length > 0;
}

static int
first_difference (const Project *before, const Project *after)
{
    guint n_common = MIN (project_n_levels (before), project_n_levels (after));

    for (guint i = 0; i < n_common; i++)
        if (project_level (before, i) != project_level (after, i))
            return (int) i;
    if (project_n_levels (before) == project_n_levels (after))
        return NO_LEVEL;
    return (int) MIN (n_common, project_n_levels (after) - 1);
}

static int
travel (Document *self, GQueue *from, GQueue *to)
{
    int level;

    document_commit (self);
    if (g_queue_is_empty (from))
        return NO_LEVEL;
    self->typed_field = NO_FIELD;
    level = first_difference (self->project, g_queue_peek_head (from));
    last_export_copy (&((Project *) g_queue_peek_head (from))->exporting,
                      &self->project->exporting);
    g_queue_push_head (to, self->project);
    self->project = g_queue_pop_head (from);
    g_signal_emit (self, changed_signal, 0);
    return level;
}

int
document_undo (Document *self)
{
    return travel (self, &self->past, &self->future);
}

int
document_redo (Document *self)
{
    return travel (self, &self->future, &self->past);
}

static void
document_finalize (GObject *object)
{
    Document *self = TILESPOOL_DOCUMENT (object);

    project_free (self->project);
    g_clear_pointer (&self->saved, project_free);
    g_free (self->version);
    g_clear_pointer (&self->before_step, project_free);
    g_queue_clear_full (&self->past, (GDestroyNotify) project_free);
    g_queue_clear_full (&self->future, (GDestroyNotify) project_free);
    g_free (self->path);
    g_free (self->name);
    G_OBJECT_CLASS (document_parent_class)->finalize (object);
}

static void
document_class_init (DocumentClass *class)
{
    G_OBJECT_CLASS (class)->finalize = document_finalize;
    changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
document_init (Document *self)
{
}
