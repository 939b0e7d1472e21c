#include "app/definitions/terrain-card.h"

#include "app/parts/widgets.h"

#include <glib/gi18n-lib.h>

struct _TerrainCard {
    GtkBox parent_instance;
    GtkWidget *picture;
    GtkWidget *buttons[N_TILE_PARTS];
    GtkWidget *weight;
    Editor *editor;
    TileSet *tiles;
    guint tile;
};

G_DEFINE_FINAL_TYPE (TerrainCard, terrain_card, GTK_TYPE_BOX)

static guint marked_signal, weighed_signal;

static const struct {
    const char *name;
    GtkAlign across;
    GtkAlign down;
} parts[N_TILE_PARTS] = {
    { N_ ("%s, top side"), GTK_ALIGN_CENTER, GTK_ALIGN_START },
    { N_ ("%s, top right corner"), GTK_ALIGN_END, GTK_ALIGN_START },
    { N_ ("%s, right side"), GTK_ALIGN_END, GTK_ALIGN_CENTER },
    { N_ ("%s, bottom right corner"), GTK_ALIGN_END, GTK_ALIGN_END },
    { N_ ("%s, bottom side"), GTK_ALIGN_CENTER, GTK_ALIGN_END },
    { N_ ("%s, bottom left corner"), GTK_ALIGN_START, GTK_ALIGN_END },
    { N_ ("%s, left side"), GTK_ALIGN_START, GTK_ALIGN_CENTER },
    { N_ ("%s, top left corner"), GTK_ALIGN_START, GTK_ALIGN_START },
};

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const TerrainCard *self = data;

    cairo_set_source_surface (
        cr, tile_set_picture (self->tiles, (TileId){ 0, self->tile }, NULL, 0), 0, 0);
    cairo_paint (cr);
}

static void
clicked_cb (TerrainCard *self, GtkWidget *button)
{
    for (TilePart part = 0; part < N_TILE_PARTS; part++)
        if (self->buttons[part] == button)
            g_signal_emit (self, marked_signal, 0, self->tile, part);
}

static void
weight_changed_cb (TerrainCard *self, GtkSpinButton *weight)
{
    g_signal_emit (self, weighed_signal, 0, self->tile, gtk_spin_button_get_value_as_int (weight));
}

TerrainCard *
terrain_card_new (Editor *editor, guint tile)
{
    TerrainCard *self = g_object_new (terrain_card_get_type (), "orientation",
                                      GTK_ORIENTATION_VERTICAL, "spacing", 3, NULL);

    self->editor = editor;
    self->tile = tile;
    return self;
}

void
terrain_card_show (TerrainCard *self, TileSet *tiles, guint terrain)
{
    const Definitions *definitions = editor_project (self->editor)->definitions;
    const Terrains *terrains = &definitions->terrains;
    const TileMarks *marks = &terrains->tiles[self->tile];
    g_autofree char *name = definitions_dup_numbered_name (definitions, (TileId){ 0, self->tile });
    g_autofree char *weight_name = g_strdup_printf (_ ("Weight of %s"), name);

    self->tiles = tiles;
    gtk_widget_queue_draw (self->picture);
    gtk_widget_set_tooltip_text (GTK_WIDGET (self), name);
    for (TilePart part = 0; part < N_TILE_PARTS; part++) {
        GtkWidget *button = self->buttons[part];
        const guint mark = marks->parts[part];
        g_autofree char *label = g_strdup_printf (_ (parts[part].name), name);
        g_autofree char *owner = mark == NO_TERRAIN ? NULL : terrains_dup_name (terrains, mark);

        gtk_widget_set_visible (button,
                                part % PART_STEP == terrains_get (terrains, terrain)->shape);
        gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), mark == terrain);
        widget_set_css_class (button, "taken", mark != NO_TERRAIN && mark != terrain);
        gtk_widget_set_tooltip_text (button, owner);
        widget_set_accessible_name (button, label);
    }
    widget_set_accessible_name (self->weight, weight_name);
    gtk_widget_set_child_visible (self->weight, tile_marks_count (marks, terrain) > 0);
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->weight), marks->weight);
}

static void
terrain_card_class_init (TerrainCardClass *class)
{
    marked_signal = g_signal_new ("marked", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_UINT);
    weighed_signal = g_signal_new ("weighed", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_UINT);
}

static void
terrain_card_init (TerrainCard *self)
{
    GtkOverlay *overlay = g_object_new (GTK_TYPE_OVERLAY, "halign", GTK_ALIGN_CENTER, NULL);

    self->picture = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", TERRAIN_CARD_SIZE,
                                  "content-height", TERRAIN_CARD_SIZE, NULL);
    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->picture), draw_picture, self, NULL);
    gtk_widget_add_css_class (self->picture, "swatch");
    gtk_overlay_set_child (overlay, self->picture);
    for (TilePart part = 0; part < N_TILE_PARTS; part++) {
        self->buttons[part] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "halign", parts[part].across,
                                            "valign", parts[part].down, NULL);
        gtk_widget_add_css_class (self->buttons[part], "terrain-mark");
        g_signal_connect_swapped (self->buttons[part], "clicked", G_CALLBACK (clicked_cb), self);
        gtk_overlay_add_overlay (overlay, self->buttons[part]);
    }
    self->weight = gtk_spin_button_new_with_range (0, TERRAIN_MAX_WEIGHT, 1);
    gtk_widget_add_css_class (self->weight, "terrain-weight");
    gtk_editable_set_alignment (GTK_EDITABLE (self->weight), 0.5F);
    g_signal_connect_swapped (self->weight, "value-changed", G_CALLBACK (weight_changed_cb), self);
    gtk_box_append (GTK_BOX (self), GTK_WIDGET (overlay));
    gtk_box_append (GTK_BOX (self), self->weight);
}
