#include "app/panes/level-drag.h"

#include "app/panes/level-row.h"

/* Within this many pixels of either end the list scrolls, the faster the nearer. */
#define SCROLL_ZONE 40
#define SCROLL_PIXELS_A_FRAME 30

typedef struct {
    GtkWidget *view;
    Editor *editor; /* during a drag from this list: the level being dragged is its current one */
    double y;
    guint gap; /* the number of levels above where it would land */
    GtkWidget *marked;
    guint scroller;
} LevelDrag;

static GdkContentProvider *
prepare_cb (GtkDragSource *source, double x, double y, LevelDrag *drag)
{
    LevelRow *row = level_row_at (drag->view, y);
    g_autoptr (GdkPaintable) live = NULL;
    g_autoptr (GdkPaintable) icon = NULL;

    if (!row)
        return NULL;
    live = gtk_widget_paintable_new (GTK_WIDGET (row));
    icon = gdk_paintable_get_current_image (live);
    gtk_drag_source_set_icon (source, icon, 0, 0);
    drag->editor = pane_editor (row);
    editor_show_level (drag->editor, (int) level_row_index (row));
    return gdk_content_provider_new_typed (editor_get_type (), drag->editor);
}

static void
unmark (LevelDrag *drag)
{
    if (drag->marked) {
        gtk_widget_remove_css_class (drag->marked, "drop-before");
        gtk_widget_remove_css_class (drag->marked, "drop-after");
    }
    g_clear_weak_pointer (&drag->marked);
}

/* The nearest row decides, since there are margins between rows and room below the last. */
static void
find_gap (LevelDrag *drag)
{
    LevelRow *row = NULL;
    graphene_rect_t bounds;
    gboolean after;

    for (int away = 0; !row && away < gtk_widget_get_height (drag->view); away++)
        if (!(row = level_row_at (drag->view, drag->y - away)))
            row = level_row_at (drag->view, drag->y + away);
    unmark (drag);
    if (!row || !gtk_widget_compute_bounds (GTK_WIDGET (row), drag->view, &bounds))
        return;
    after = drag->y > bounds.origin.y + bounds.size.height / 2;
    drag->gap = level_row_index (row) + after;
    g_set_weak_pointer (&drag->marked, gtk_widget_get_parent (GTK_WIDGET (row)));
    gtk_widget_add_css_class (drag->marked, after ? "drop-after" : "drop-before");
}

static gboolean
scroll_cb (GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
    LevelDrag *drag = data;
    GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view));
    double depth =
        drag->y - CLAMP (drag->y, SCROLL_ZONE, gtk_widget_get_height (view) - SCROLL_ZONE);

    find_gap (drag);
    gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) +
                                              depth * SCROLL_PIXELS_A_FRAME / SCROLL_ZONE);
    return G_SOURCE_CONTINUE;
}

static GdkDragAction
motion_cb (LevelDrag *drag, double x, double y)
{
    /* Another window's levels do not belong here. */
    if (!drag->editor)
        return 0;
    drag->y = y;
    if (!drag->scroller)
        drag->scroller = gtk_widget_add_tick_callback (drag->view, scroll_cb, drag, NULL);
    return GDK_ACTION_MOVE;
}

static void
leave_cb (LevelDrag *drag)
{
    if (drag->scroller)
        gtk_widget_remove_tick_callback (drag->view, drag->scroller);
    drag->scroller = 0;
    unmark (drag);
}

static gboolean
drop_cb (LevelDrag *drag, const GValue *value, double x, double y)
{
    g_autofree char *index = NULL;

    if (g_value_get_object (value) != drag->editor)
        return FALSE;
    drag->y = y;
    find_gap (drag);
    leave_cb (drag);
    index = g_strdup_printf ("%u", drag->gap - (drag->gap > editor_level_index (drag->editor)));
    return gtk_widget_activate_action (drag->view, "win.move-level", "s", index);
}

static void
end_cb (LevelDrag *drag)
{
    drag->editor = NULL;
    leave_cb (drag);
}

void
level_drag_install (GtkWidget *view)
{
    LevelDrag *drag = g_new0 (LevelDrag, 1);
    GtkDragSource *source = gtk_drag_source_new ();
    GtkDropTarget *target = gtk_drop_target_new (editor_get_type (), GDK_ACTION_MOVE);

    drag->view = view;
    g_object_set_data_full (G_OBJECT (view), "level-drag", drag, g_free);
    gtk_drag_source_set_actions (source, GDK_ACTION_MOVE);
    g_signal_connect (source, "prepare", G_CALLBACK (prepare_cb), drag);
    g_signal_connect_swapped (source, "drag-end", G_CALLBACK (end_cb), drag);
    g_signal_connect_swapped (target, "enter", G_CALLBACK (motion_cb), drag);
    g_signal_connect_swapped (target, "motion", G_CALLBACK (motion_cb), drag);
    g_signal_connect_swapped (target, "leave", G_CALLBACK (leave_cb), drag);
    g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_cb), drag);
    gtk_widget_add_controller (view, GTK_EVENT_CONTROLLER (source));
    gtk_widget_add_controller (view, GTK_EVENT_CONTROLLER (target));
}
