#include "app/music/order-strip.h"

#include "app/pictures/tune-picture.h"

#include <glib/gi18n-lib.h>

#define PICTURE_WIDTH 48
#define PICTURE_HEIGHT 30

struct _OrderStrip {
    GtkBox parent_instance;
    Composer *composer;
    GPtrArray *buttons; /* the box's */
    Tune shown;
    guint position;
};

G_DEFINE_FINAL_TYPE (OrderStrip, order_strip, GTK_TYPE_BOX)

static OrderStrip *
strip_of (gpointer widget)
{
    return TILESPOOL_ORDER_STRIP (gtk_widget_get_ancestor (widget, order_strip_get_type ()));
}

static void
draw_pattern (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer position)
{
    const Tune *tune = &strip_of (area)->shown;

    tune_picture_draw (cr, tune, GPOINTER_TO_UINT (position) * tune->n_steps, tune->n_steps, width,
                       height);
}

static void
clicked_cb (GtkWidget *button, gpointer position)
{
    composer_show_position (strip_of (button)->composer, GPOINTER_TO_INT (position));
}

static void
add_button (OrderStrip *self)
{
    gpointer position = GUINT_TO_POINTER (self->buttons->len);
    GtkWidget *button = gtk_toggle_button_new ();
    GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
    GtkWidget *picture = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_WIDTH,
                                       "content-height", PICTURE_HEIGHT, NULL);

    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_pattern, position, NULL);
    gtk_box_append (GTK_BOX (box), gtk_label_new (NULL));
    gtk_box_append (GTK_BOX (box), picture);
    gtk_button_set_child (GTK_BUTTON (button), box);
    gtk_widget_set_focus_on_click (button, FALSE);
    g_signal_connect (button, "clicked", G_CALLBACK (clicked_cb), position);
    gtk_box_append (GTK_BOX (self), button);
    g_ptr_array_add (self->buttons, button);
}

static void
show_button (OrderStrip *self, guint position)
{
    GtkWidget *button = self->buttons->pdata[position];
    GtkWidget *label = gtk_widget_get_first_child (gtk_button_get_child (GTK_BUTTON (button)));
    const PatternName letter = pattern_name (self->shown.order[position]);
    const gboolean starts_loop = self->shown.loop == (int) position;
    g_autofree char *text = g_strconcat (letter.text, starts_loop ? "\n↻" : "", NULL);
    g_autofree char *name = g_strdup_printf (
        starts_loop ? _ ("%u: pattern %s, where the tune repeats from") : _ ("%u: pattern %s"),
        position + 1, letter.text);

    gtk_label_set_text (GTK_LABEL (label), text);
    gtk_widget_queue_draw (gtk_widget_get_next_sibling (label));
    widget_set_accessible_name (button, name);
    gtk_widget_set_tooltip_text (button, name);
}

static void
show_order (OrderStrip *self, const Tune *tune)
{
    self->shown = *tune;
    while (self->buttons->len > tune->order_length)
        gtk_box_remove (GTK_BOX (self),
                        g_ptr_array_steal_index (self->buttons, self->buttons->len - 1));
    while (self->buttons->len < tune->order_length)
        add_button (self);
    for (guint position = 0; position < tune->order_length; position++)
        show_button (self, position);
}

static GtkAdjustment *
scrolling (OrderStrip *self)
{
    return gtk_scrollable_get_hadjustment (
        GTK_SCROLLABLE (gtk_widget_get_parent (GTK_WIDGET (self))));
}

static void
reveal_position (OrderStrip *self)
{
    graphene_rect_t place;

    if (self->position < self->buttons->len &&
        gtk_widget_compute_bounds (self->buttons->pdata[0], GTK_WIDGET (self), &place)) {
        const double pitch = place.size.width + (double) gtk_box_get_spacing (GTK_BOX (self));

        gtk_adjustment_clamp_page (scrolling (self), (self->position - 0.5) * pitch,
                                   (self->position + 1.5) * pitch);
    }
}

static gboolean
reveal_position_now (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    reveal_position (TILESPOOL_ORDER_STRIP (widget));
    return G_SOURCE_REMOVE;
}

static void
resized_cb (OrderStrip *self)
{
    gtk_widget_add_tick_callback (GTK_WIDGET (self), reveal_position_now, NULL, NULL);
}

/* Tab stops only at the current pattern. Page Up and Page Down reach the others. */
static void
composer_changed_cb (OrderStrip *self)
{
    const Tune *tune = composer_tune (self->composer);
    const guint before = self->position;
    const gboolean has_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;

    if (!tune)
        return;
    self->position = composer_view (self->composer)->position;
    if (self->buttons->len == 0 || !tune_equal (tune, &self->shown))
        show_order (self, tune);
    for (guint i = 0; i < self->buttons->len; i++) {
        gtk_toggle_button_set_active (self->buttons->pdata[i], i == self->position);
        gtk_widget_set_focusable (self->buttons->pdata[i], i == self->position);
    }
    if (self->position != before && has_focus)
        gtk_widget_grab_focus (self->buttons->pdata[self->position]);
    if (self->position != before)
        reveal_position (self);
}

void
order_strip_start (OrderStrip *self, Composer *composer)
{
    self->composer = g_object_ref (composer);
    g_signal_connect_object (composer, "changed", G_CALLBACK (composer_changed_cb), self,
                             G_CONNECT_SWAPPED);
    g_signal_connect_object (scrolling (self), "notify::upper", G_CALLBACK (resized_cb), self,
                             G_CONNECT_SWAPPED);
    composer_changed_cb (self);
}

static void
order_strip_finalize (GObject *object)
{
    OrderStrip *self = TILESPOOL_ORDER_STRIP (object);

    g_clear_object (&self->composer);
    g_ptr_array_unref (self->buttons);
    G_OBJECT_CLASS (order_strip_parent_class)->finalize (object);
}

static void
order_strip_class_init (OrderStripClass *class)
{
    G_OBJECT_CLASS (class)->finalize = order_strip_finalize;
}

static void
order_strip_init (OrderStrip *self)
{
    self->buttons = g_ptr_array_new ();
}
