#include "app/parts/picture-view.h"

#include "app/parts/pixels.h"

#include <math.h>

#define SMALLEST_SIZE 120
#define SCREENSHOT_SCALE 3

struct _PictureView {
    GtkWidget parent_instance;
    cairo_surface_t *surface; /* or NULL */
    double aspect;
};

G_DEFINE_FINAL_TYPE (PictureView, picture_view, GTK_TYPE_WIDGET)

static guint shown_signal;

void
picture_view_show (PictureView *self, const Emulator *emulator)
{
    g_clear_pointer (&self->surface, cairo_surface_destroy);
    if (emulator) {
        Picture picture = emulator->machine->picture (emulator->state);
        double aspect = picture.width * picture.pixel_aspect / picture.height;

        self->surface = picture_to_surface (&picture);
        if (aspect != self->aspect)
            gtk_widget_queue_resize (GTK_WIDGET (self));
        self->aspect = aspect;
    }
    gtk_widget_queue_draw (GTK_WIDGET (self));
    g_signal_emit (self, shown_signal, 0);
}

static void
copy_picture (PictureView *self, PictureView *leader)
{
    g_clear_pointer (&self->surface, cairo_surface_destroy);
    self->surface = leader->surface ? cairo_surface_reference (leader->surface) : NULL;
    if (leader->aspect != self->aspect)
        gtk_widget_queue_resize (GTK_WIDGET (self));
    self->aspect = leader->aspect;
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
picture_view_follow (PictureView *self, PictureView *leader)
{
    g_signal_connect_object (leader, "shown", G_CALLBACK (copy_picture), self, G_CONNECT_SWAPPED);
    copy_picture (self, leader);
}

GBytes *
picture_view_to_png (PictureView *self)
{
    g_autoptr (cairo_surface_t) stretched = NULL;
    int height;

    if (!self->surface)
        return NULL;
    height = SCREENSHOT_SCALE * cairo_image_surface_get_height (self->surface);
    stretched = pixels_stretch (self->surface, (int) lround (height * self->aspect), height, 1);
    return surface_to_png (stretched);
}

static void
picture_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
    PictureView *self = TILESPOOL_PICTURE_VIEW (widget);
    int room_across = gtk_widget_get_width (widget);
    int room_down = gtk_widget_get_height (widget);
    int width = MIN (room_across, (int) lround (room_down * self->aspect));
    int height = MIN (room_down, (int) lround (room_across / self->aspect));
    int x = (room_across - width) / 2;
    int y = (room_down - height) / 2;
    g_autoptr (cairo_surface_t) stretched = NULL;
    cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (x, y, width, height));

    if (self->surface) {
        stretched =
            pixels_stretch (self->surface, width, height, gtk_widget_get_scale_factor (widget));
        cairo_set_source_surface (cr, stretched, x, y);
    }
    cairo_paint (cr);
    /* An edge, since the picture's border may be the colour of the window. */
    cairo_set_source_rgba (cr, 0.5, 0.5, 0.5, 0.5);
    cairo_rectangle (cr, x, y, width, height);
    cairo_stroke (cr);
    cairo_destroy (cr);
}

static GtkSizeRequestMode
picture_view_get_request_mode (GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
picture_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
    *minimum = *natural = SMALLEST_SIZE;
    if (orientation == GTK_ORIENTATION_VERTICAL)
        *natural =
            MAX (*minimum, (int) lround (for_size / TILESPOOL_PICTURE_VIEW (widget)->aspect));
}

static void
picture_view_finalize (GObject *object)
{
    g_clear_pointer (&TILESPOOL_PICTURE_VIEW (object)->surface, cairo_surface_destroy);
    G_OBJECT_CLASS (picture_view_parent_class)->finalize (object);
}

static void
picture_view_class_init (PictureViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    G_OBJECT_CLASS (class)->finalize = picture_view_finalize;
    shown_signal = g_signal_new ("shown", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
    widget_class->snapshot = picture_view_snapshot;
    widget_class->get_request_mode = picture_view_get_request_mode;
    widget_class->measure = picture_view_measure;
    gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
picture_view_init (PictureView *self)
{
    self->aspect = 4.0 / 3;
}
