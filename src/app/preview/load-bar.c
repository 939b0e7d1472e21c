#include "app/preview/load-bar.h"

#include "play/workload.h"
#include "project/rows.h"

#include <glib/gi18n-lib.h>

#define NOTICED_SPEED 0.95

struct _LoadBar {
    Pane parent_instance;
    GtkWidget *meter;
    GtkProgressBar *bar;
    GtkLabel *figure;
    GtkLabel *warning;
    Workload workload;
};

G_DEFINE_FINAL_TYPE (LoadBar, load_bar, pane_get_type ())

static char *
dup_warning (const Workload *workload, const Session *session)
{
    const Waypoint *where = &workload->where;
    const Level *level = project_level (session->project, where->level);
    g_autofree char *title = dup_level_title (level, where->level);
    guint row = level_row_number (level, CLAMP ((int) where->y, 0, (int) level->height - 1));

    if (workload->slowest >= NOTICED_SPEED)
        return g_strdup_printf (
            _ ("Too much for the %s: %s has no time to spare near row %u, column %d, and "
               "may be jerky. Use fewer enemies there, or a lower speed."),
            session->emulator->machine->name, title, row, (int) where->x + 1);
    return g_strdup_printf (_ ("Too much for the %s: %s slows to %.0f%% near row %u, column %d. "
                               "Use fewer enemies there, or a lower speed."),
                            session->emulator->machine->name, title, 100 * workload->slowest, row,
                            (int) where->x + 1);
}

static void
show_load (LoadBar *self)
{
    g_autofree char *figure =
        g_strdup_printf (_ ("%.0f%% of each frame"), 100 * self->workload.load);

    gtk_label_set_text (self->figure, figure);
    gtk_progress_bar_set_fraction (self->bar, self->workload.load);
    widget_set_css_class (self->bar, "overfull", self->workload.n_full > 0);
}

void
load_bar_follow (LoadBar *self, const Session *session)
{
    if (!workload_follow (&self->workload, session))
        return;
    show_load (self);
    if (self->workload.slowest > 0) {
        g_autofree char *warning = dup_warning (&self->workload, session);

        gtk_label_set_text (self->warning, warning);
        gtk_widget_set_visible (GTK_WIDGET (self->warning), TRUE);
    }
}

static void
load_bar_update (Pane *pane, EditorChange change)
{
    LoadBar *self = TILESPOOL_LOAD_BAR (pane);
    gboolean playing = !editor_is_painting (pane_editor (self));

    if (playing || change & (CHANGE_DOCUMENT | CHANGE_MACHINE))
        gtk_widget_set_visible (GTK_WIDGET (self->warning), FALSE);
    self->workload = (Workload){ 0 };
    show_load (self);
    gtk_widget_set_visible (self->meter, playing);
    gtk_widget_set_visible (GTK_WIDGET (self),
                            playing || gtk_widget_get_visible (GTK_WIDGET (self->warning)));
}

static void
load_bar_class_init (LoadBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    TILESPOOL_PANE_CLASS (class)->watches = CHANGE_DOCUMENT | CHANGE_MODE | CHANGE_MACHINE;
    TILESPOOL_PANE_CLASS (class)->update = load_bar_update;
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("load-bar.ui"));
    gtk_widget_class_bind_template_child (widget_class, LoadBar, meter);
    gtk_widget_class_bind_template_child (widget_class, LoadBar, bar);
    gtk_widget_class_bind_template_child (widget_class, LoadBar, figure);
    gtk_widget_class_bind_template_child (widget_class, LoadBar, warning);
}

static void
load_bar_init (LoadBar *self)
{
    gtk_widget_init_template (GTK_WIDGET (self));
}
