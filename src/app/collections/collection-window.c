#include "app/collections/collection-window.h"

#include "app/collections/collection-page.h"
#include "app/collections/wording-page.h"
#include "games/words/wording.h"

#include <glib/gi18n-lib.h>

struct _CollectionWindow {
    CompanionWindow parent_instance;
    GtkStack *pages; /* of AdwBin, each empty until it is first shown */
    Editor *editor;
};

G_DEFINE_FINAL_TYPE (CollectionWindow, collection_window, companion_window_get_type ())

static gpointer
current_page (CollectionWindow *self)
{
    return adw_bin_get_child (ADW_BIN (gtk_stack_get_visible_child (self->pages)));
}

static void
page_changed_cb (CollectionWindow *self)
{
    GtkWidget *bin = gtk_stack_get_visible_child (self->pages);
    const RecordKind *kind = g_object_get_data (G_OBJECT (bin), "kind");

    gtk_window_set_title (GTK_WINDOW (self), _ (kind->plural));
    if (!current_page (self))
        adw_bin_set_child (ADW_BIN (bin), kind == &wording_kind
                                              ? wording_page_new (self->editor)
                                              : collection_page_new (self->editor, kind));
}

static void
collection_window_start (CompanionWindow *window, Editor *editor)
{
    CollectionWindow *self = TILESPOOL_COLLECTION_WINDOW (window);

    self->editor = editor;
    for (const RecordKind *const *kind = editor_project (editor)->schema->collections; *kind;
         kind++) {
        GtkWidget *bin = adw_bin_new ();

        g_object_set_data (G_OBJECT (bin), "kind", (gpointer) *kind);
        gtk_stack_add_titled (self->pages, bin, (*kind)->key, _ ((*kind)->plural));
    }
    g_signal_connect_object (self->pages, "notify::visible-child", G_CALLBACK (page_changed_cb),
                             self, G_CONNECT_SWAPPED);
    page_changed_cb (self);
}

/* Each edit here is committed at once. */
static gboolean
collection_window_is_mid_step (CompanionWindow *window)
{
    return FALSE;
}

static void
collection_window_end_step (CompanionWindow *window)
{
    gpointer page = current_page (TILESPOOL_COLLECTION_WINDOW (window));

    if (TILESPOOL_IS_COLLECTION_PAGE (page))
        collection_page_flush (page);
}

void
collection_window_present (MainWindow *parent, const Record *member)
{
    CollectionWindow *self = companion_window_present (parent, collection_window_get_type ());

    if (!member)
        return;
    gtk_stack_set_visible_child_name (self->pages, member->kind->key);
    if (member->kind == &wording_kind)
        wording_page_show (current_page (self), member->name);
    else
        collection_page_show (current_page (self), member->id);
}

static void
forward (GtkWidget *widget, const char *action, GVariant *target)
{
    gtk_widget_activate_action_variant (GTK_WIDGET (companion_window_main (widget)), action,
                                        target);
}

static void
step_page (GtkWidget *widget, const char *action, GVariant *step)
{
    GtkStack *pages = TILESPOOL_COLLECTION_WINDOW (widget)->pages;
    GtkWidget *page = gtk_stack_get_visible_child (pages);
    GtkWidget *next = g_variant_get_int32 (step) > 0 ? gtk_widget_get_next_sibling (page)
                                                     : gtk_widget_get_prev_sibling (page);

    if (next)
        gtk_stack_set_visible_child (pages, next);
}

static void
collection_window_class_init (CollectionWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
    CompanionWindowClass *companion_class = TILESPOOL_COMPANION_WINDOW_CLASS (class);

    companion_class->start = collection_window_start;
    companion_class->is_mid_step = collection_window_is_mid_step;
    companion_class->end_step = collection_window_end_step;
    gtk_widget_class_install_action (widget_class, "win.draw-sheet", "s", forward);
    gtk_widget_class_install_action (widget_class, "win.edit-record", "s", forward);
    gtk_widget_class_install_action (widget_class, "page.step", "i", step_page);
    gtk_widget_class_set_template_from_resource (widget_class,
                                                 UI_RESOURCE ("collection-window.ui"));
    gtk_widget_class_bind_template_child (widget_class, CollectionWindow, pages);
}

static void
collection_window_init (CollectionWindow *self)
{
    gtk_widget_init_template (GTK_WIDGET (self));
}
