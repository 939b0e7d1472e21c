#include "app/preview/memory-bar.h"

#include <glib/gi18n-lib.h>

struct _MemoryBar {
    Pane parent_instance;
    GtkLabel *name;
    GtkLabel *verdict;
    GtkProgressBar *bar;
    GtkLabel *detail;
    TargetId target;
};

G_DEFINE_FINAL_TYPE (MemoryBar, memory_bar, pane_get_type ())

static char *
dup_verdict (const Budget *budget, gboolean fits)
{
    gsize used = budget->engine + budget->levels;
    g_autofree char *gap =
        dup_byte_count (MAX (used, budget->capacity) - MIN (used, budget->capacity));

    if (used > budget->capacity)
        return g_strdup_printf (_ ("%s too big"), gap);
    return fits ? g_strdup_printf (_ ("%s free"), gap) : g_strdup (_ ("Too many levels"));
}

/* On a tape, sound is an extra that takes room only if the levels leave it. */
static char *
dup_shares (TargetId target, const Budget *budget)
{
    if (!budget->engine)
        return g_strdup_printf (_ ("Levels %'zu (%s) of %'zu in your program"), budget->levels,
                                budget->codec->key, budget->capacity);
    if (!budget->sound)
        return g_strdup_printf (_ ("Engine %'zu + levels %'zu (%s) of %'zu"), budget->engine,
                                budget->levels, budget->codec->key, budget->capacity);
    if (target_get (target)->is_tape)
        return g_strdup_printf (_ ("Engine %'zu + levels %'zu (%s) · AY sound %'zu"),
                                budget->engine, budget->levels, budget->codec->key, budget->sound);
    return g_strdup_printf (_ ("Engine %'zu + sound %'zu + levels %'zu (%s)"),
                            budget->engine - budget->sound, budget->sound, budget->levels,
                            budget->codec->key);
}

static void
show_budget (MemoryBar *self, const Budget *budget, gboolean fits)
{
    double fraction =
        (double) (budget->engine + budget->levels) / (double) MAX (budget->capacity, 1);
    g_autofree char *verdict = dup_verdict (budget, fits);
    g_autofree char *detail =
        fits ? dup_shares (self->target, budget)
             : g_strdup_printf (ngettext ("The first %u level fits", "The first %u levels fit",
                                          budget->n_fitting),
                                budget->n_fitting);

    gtk_label_set_text (self->verdict, verdict);
    gtk_label_set_text (self->detail, detail);
    gtk_progress_bar_set_fraction (self->bar, MIN (fraction, 1));
    widget_set_css_class (self->verdict, "error", !fits);
    widget_set_css_class (self->bar, "overfull", !fits);
}

static void
memory_bar_update (Pane *pane, EditorChange change)
{
    MemoryBar *self = TILESPOOL_MEMORY_BAR (pane);
    gboolean fits;
    const Budget *budget =
        overview_budget (editor_overview (pane_editor (self)), self->target, &fits);

    if (budget)
        show_budget (self, budget, fits);
}

GtkWidget *
memory_bar_new (TargetId target)
{
    MemoryBar *self = g_object_new (memory_bar_get_type (), NULL);
    g_autofree char *name = g_strdup_printf (_ ("%s memory"), target_get (target)->name);

    self->target = target;
    gtk_label_set_text (self->name, target_get (target)->name);
    widget_set_accessible_name (self->bar, name);
    return GTK_WIDGET (self);
}

static void
clicked_cb (GtkWidget *self)
{
    gtk_widget_activate_action (self, "win.show-memory", NULL);
}

static void
memory_bar_class_init (MemoryBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    TILESPOOL_PANE_CLASS (class)->watches = CHANGE_OVERVIEW;
    TILESPOOL_PANE_CLASS (class)->update = memory_bar_update;
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("memory-bar.ui"));
    gtk_widget_class_bind_template_child (widget_class, MemoryBar, name);
    gtk_widget_class_bind_template_child (widget_class, MemoryBar, verdict);
    gtk_widget_class_bind_template_child (widget_class, MemoryBar, bar);
    gtk_widget_class_bind_template_child (widget_class, MemoryBar, detail);
    gtk_widget_class_bind_template_callback (widget_class, clicked_cb);
}

static void
memory_bar_init (MemoryBar *self)
{
    gtk_widget_init_template (GTK_WIDGET (self));
}
