#include "app/editor/pane.h"

#define REST_MS 100
#define REPORTS (CHANGE_PROJECT | CHANGE_VERDICTS)

typedef struct {
    Editor *editor;
    guint rest_id;
} PanePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (Pane, pane, ADW_TYPE_BIN)

enum {
    PROP_EDITOR = 1
};

Editor *
pane_editor (gpointer pane)
{
    PanePrivate *private = pane_get_instance_private (pane);

    return private->editor;
}

static void
rested_cb (gpointer self)
{
    PanePrivate *private = pane_get_instance_private (self);

    private->rest_id = 0;
    if (editor_document (private->editor))
        TILESPOOL_PANE_GET_CLASS (self)->update (self, REPORTS);
}

static void
editor_changed_cb (Pane *self, EditorChange change)
{
    PaneClass *class = TILESPOOL_PANE_GET_CLASS (self);
    PanePrivate *private = pane_get_instance_private (self);

    if (!(change & class->watches) || !editor_document (private->editor))
        return;
    if (class->unhurried && !(change & class->watches & ~REPORTS) &&
        editor_painter (private->editor)->drag != DRAG_NONE) {
        g_clear_handle_id (&private->rest_id, g_source_remove);
        private->rest_id = g_timeout_add_once (REST_MS, rested_cb, self);
        return;
    }
    if (change & CHANGE_PROJECT)
        g_clear_handle_id (&private->rest_id, g_source_remove);
    class->update (self, change);
}

static void
pane_dispose (GObject *object)
{
    PanePrivate *private = pane_get_instance_private (TILESPOOL_PANE (object));

    g_clear_handle_id (&private->rest_id, g_source_remove);
    G_OBJECT_CLASS (pane_parent_class)->dispose (object);
}

static void
pane_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    Pane *self = TILESPOOL_PANE (object);
    PanePrivate *private = pane_get_instance_private (self);

    if (!g_set_object (&private->editor, g_value_get_object (value)))
        return;
    g_signal_connect_object (private->editor, "changed", G_CALLBACK (editor_changed_cb), self,
                             G_CONNECT_SWAPPED);
    editor_changed_cb (self, CHANGE_ALL);
}

static void
pane_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_object (value, pane_editor (object));
}

static void
pane_finalize (GObject *object)
{
    PanePrivate *private = pane_get_instance_private (TILESPOOL_PANE (object));

    g_clear_object (&private->editor);
    G_OBJECT_CLASS (pane_parent_class)->finalize (object);
}

static void
pane_class_init (PaneClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS (class);

    object_class->set_property = pane_set_property;
    object_class->get_property = pane_get_property;
    object_class->dispose = pane_dispose;
    object_class->finalize = pane_finalize;
    g_object_class_install_property (
        object_class, PROP_EDITOR,
        g_param_spec_object ("editor", NULL, NULL, editor_get_type (), G_PARAM_READWRITE));
}

static void
pane_init (Pane *self)
{
}
