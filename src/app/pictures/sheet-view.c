#include "app/pictures/sheet-view.h"

#include "app/pictures/sheet-picture.h"
#include "app/pictures/tile-set.h"
#include "games/art/art-edit.h"

#define FRAME_MILLISECONDS 160
#define TILE_REPEATS 3

struct _SheetView {
    GtkDrawingArea parent_instance;
    Editor *editor;
    SheetId id;
    const SheetKind *kind;
    guint frame;
    guint timer;
};

G_DEFINE_FINAL_TYPE (SheetView, sheet_view, GTK_TYPE_DRAWING_AREA)

static guint
count_frames (const SheetView *self)
{
    return art_edit_n_frames (editor_project (self->editor), self->id);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
    SheetView *self = TILESPOOL_SHEET_VIEW (area);
    gboolean repeats = self->kind->group == GROUP_TILES && self->kind->n_frames == 1;

    sheet_picture_fit (self->editor, self->id, self->frame % count_frames (self),
                       repeats ? TILE_REPEATS : 1, area, cr);
}

static gboolean
animate (gpointer data)
{
    SheetView *self = data;

    self->frame++;
    if (editor_document (self->editor) && count_frames (self) > 1)
        gtk_widget_queue_draw (data);
    return G_SOURCE_CONTINUE;
}

static void
start_timer (SheetView *self)
{
    g_clear_handle_id (&self->timer, g_source_remove);
    if (self->kind && gtk_widget_get_mapped (GTK_WIDGET (self)))
        self->timer = g_timeout_add (sheet_can_animate (self->kind) ? TILE_FRAME_MILLISECONDS
                                                                    : FRAME_MILLISECONDS,
                                     animate, self);
}

void
sheet_view_show (SheetView *self, Editor *editor, SheetId id)
{
    const SheetKind *before = self->kind;

    self->editor = editor;
    self->id = id;
    self->kind = schema_sheet (editor_project (editor)->schema, id);
    if (self->kind != before)
        start_timer (self);
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
sheet_view_map (GtkWidget *widget)
{
    GTK_WIDGET_CLASS (sheet_view_parent_class)->map (widget);
    start_timer (TILESPOOL_SHEET_VIEW (widget));
}

static void
sheet_view_unmap (GtkWidget *widget)
{
    g_clear_handle_id (&TILESPOOL_SHEET_VIEW (widget)->timer, g_source_remove);
    GTK_WIDGET_CLASS (sheet_view_parent_class)->unmap (widget);
}

static void
sheet_view_class_init (SheetViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    widget_class->map = sheet_view_map;
    widget_class->unmap = sheet_view_unmap;
    gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sheet_view_init (SheetView *self)
{
    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}
