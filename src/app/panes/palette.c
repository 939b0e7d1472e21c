#include "app/panes/palette.h"

#include "app/forms/reference-picker.h"
#include "app/pictures/tile-set.h"
#include "games/staging.h"
#include "project/tilesets.h"

#include <glib/gi18n-lib.h>

#define SWATCH_SIZE 32
#define MOST_NAMED 10 /* a layer with more tiles shows only their pictures and numbers */
#define TERRAIN_COLUMNS 2
#define N_LAYER_KEYS 9
#define WIDTH_BESIDE 212
#define MOST_WIDTH_ABOVE 900

struct _Palette {
    Pane parent_instance;
    GtkBox *layers;
    AdwBin *tileset;
    GtkScrolledWindow *scroller;
    GtkGrid *terrains;
    GtkGrid *grid;
    GtkWidget *footer;
    GtkLabel *chosen;
    GtkLabel *kind;
    GtkLabel *glyphs;
    GtkWidget *edit_button;
    GtkWidget *terrain_button;
    GPtrArray *swatches;      /* the grid's */
    Definitions *definitions; /* that the tiles are named from */
    TileSet *tiles;
};

G_DEFINE_FINAL_TYPE (Palette, palette, pane_get_type ())

gboolean
palette_stands_beside (Editor *editor)
{
    return editor_project (editor)->schema->n_layers > 1;
}

static CellSize
find_swatch_size (Palette *self)
{
    return cell_size_to_fit (pane_editor (self), 1, 1, SWATCH_SIZE, SWATCH_SIZE);
}

/* A tile of an upper layer is drawn over the bottom layer's first tile. */
static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer tile)
{
    Palette *self =
        TILESPOOL_PALETTE (gtk_widget_get_ancestor (GTK_WIDGET (area), palette_get_type ()));
    const TileId ids[] = { { 0, 0 },
                           { editor_layer (pane_editor (self)), GPOINTER_TO_UINT (tile) } };
    CellSize size = find_swatch_size (self);
    int left = (width - size.width) / 2, top = (height - size.height) / 2;

    for (guint i = ids[1].layer == 0; i < G_N_ELEMENTS (ids); i++) {
        cairo_set_source_surface (cr, tile_set_picture (self->tiles, ids[i], NULL, 0), left, top);
        cairo_paint (cr);
    }
}

static gboolean
edits_chosen_tile (Editor *editor)
{
    const Stamp *stamp = editor_painter (editor)->stamp;

    return stamp_is_one_tile (stamp) && painter_terrain (editor_painter (editor)) == NO_TERRAIN &&
           layer_kind_is_defined (editor_layer_kind (editor), stamp->tiles[0]);
}

static void
tile_pressed_cb (Palette *self, int n_presses)
{
    if (n_presses == 2 && edits_chosen_tile (pane_editor (self)))
        gtk_widget_activate_action (GTK_WIDGET (self), "win.edit-definition", NULL);
}

static GtkWidget *
swatch_new (Palette *self, guint tile)
{
    GtkWidget *swatch =
        g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE, "content-height",
                      SWATCH_SIZE, "valign", GTK_ALIGN_CENTER, NULL);

    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_swatch, GUINT_TO_POINTER (tile),
                                    NULL);
    g_ptr_array_add (self->swatches, swatch);
    return swatch;
}

static GtkWidget *
terrain_button_new (Palette *self, guint number)
{
    const Terrains *terrains = &self->definitions->terrains;
    g_autofree char *name = terrains_dup_name (terrains, number);
    g_autofree char *tooltip = g_strdup_printf (_ ("Paint the Terrain “%s” (N)"), name);
    GtkWidget *button = choice_button_new (name, "win.terrain", g_variant_new_int32 ((int) number));
    GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4));

    gtk_box_append (box, swatch_new (self, terrains_find_emblem (terrains, number)));
    gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "hexpand",
                                       TRUE, "wrap", TRUE, "lines", 2, "ellipsize",
                                       PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));
    gtk_button_set_child (GTK_BUTTON (button), GTK_WIDGET (box));
    gtk_widget_set_tooltip_text (button, tooltip);
    return button;
}

static void
fill_terrains (Palette *self)
{
    const int count =
        editor_layer (pane_editor (self)) == 0 ? (int) self->definitions->terrains.count : 0;
    GtkWidget *old;

    while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->terrains))))
        gtk_grid_remove (self->terrains, old);
    for (int i = 0; i < count; i++)
        gtk_grid_attach (self->terrains, terrain_button_new (self, i + 1), i % TERRAIN_COLUMNS,
                         i / TERRAIN_COLUMNS, 1, 1);
    gtk_widget_set_visible (GTK_WIDGET (self->terrains), count > 0);
}

static GtkWidget *
tile_button_new (Palette *self, guint tile, gboolean named)
{
    const LayerKind *layer = editor_layer_kind (pane_editor (self));
    g_autofree char *name =
        definitions_dup_name (self->definitions, editor_layer (pane_editor (self)), tile);
    g_autofree char *number =
        tile >= layer->first_defined ? g_strdup_printf ("%u", tile - layer->first_defined) : NULL;
    g_autofree char *label =
        !named && number ? g_strjoin (" ", number, name, NULL) : g_strdup (name);
    GtkWidget *button = choice_button_new (label, "win.tile", g_variant_new_int32 ((int) tile));
    GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, named ? 4 : 1));
    GtkWidget *key = g_object_new (GTK_TYPE_LABEL, "label", number, "hexpand", !named, NULL);
    GtkGesture *clicks =
        g_object_new (GTK_TYPE_GESTURE_CLICK, "propagation-phase", GTK_PHASE_CAPTURE, NULL);

    gtk_widget_add_css_class (key, "key");
    gtk_box_append (box, swatch_new (self, tile));
    if (named)
        gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", name, "wrap", TRUE, "xalign",
                                           0.0, "hexpand", TRUE, NULL));
    gtk_box_append (box, key);
    gtk_button_set_child (GTK_BUTTON (button), GTK_WIDGET (box));
    gtk_widget_set_tooltip_text (button, named ? _ (layer->tiles[tile].description) : name);
    g_signal_connect_swapped (clicks, "pressed", G_CALLBACK (tile_pressed_cb), self);
    gtk_widget_add_controller (button, GTK_EVENT_CONTROLLER (clicks));
    return button;
}

static void
fill_grid (Palette *self)
{
    /* By whether it stands beside the canvas, then by whether the tiles are named. */
    static const int column_counts[2][2] = { { 10, 5 }, { 4, 1 } };
    Editor *editor = pane_editor (self);
    int n_tiles = (int) editor_layer_kind (editor)->n_tiles;
    gboolean named = n_tiles <= MOST_NAMED;
    int n_columns = column_counts[palette_stands_beside (editor)][named];
    GtkWidget *old;

    g_clear_pointer (&self->definitions, definitions_unref);
    self->definitions = definitions_ref (editor_project (editor)->definitions);
    g_ptr_array_set_size (self->swatches, 0);
    while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->grid))))
        gtk_grid_remove (self->grid, old);
    fill_terrains (self);
    widget_set_css_class (self->grid, "compact", !named);
    for (int tile = 0; tile < n_tiles; tile++)
        gtk_grid_attach (self->grid, tile_button_new (self, tile, named), tile % n_columns,
                         tile / n_columns, 1, 1);
}

static GtkWidget *
layer_button_new (const Schema *schema, guint layer)
{
    const char *name = _ (schema->layers[layer].name);
    GtkWidget *button = choice_button_new (name, "win.layer", g_variant_new_int32 ((int) layer));
    g_autofree char *tooltip = g_strdup_printf (_ ("Paint This Layer (Alt+%u)"), layer + 1);

    gtk_button_set_label (GTK_BUTTON (button), name);
    gtk_widget_set_hexpand (button, TRUE);
    gtk_widget_set_tooltip_text (button, layer < N_LAYER_KEYS ? tooltip : NULL);
    return button;
}

/* With several layers the palette's size is fixed, so switching layers does not move the canvas. */
static void
arrange (Palette *self)
{
    const Schema *schema = editor_project (pane_editor (self))->schema;
    gboolean beside = palette_stands_beside (pane_editor (self));
    GtkWidget *old;

    while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->layers))))
        gtk_box_remove (self->layers, old);
    for (guint layer = 0; beside && layer < schema->n_layers; layer++)
        gtk_box_append (self->layers, layer_button_new (schema, layer));
    gtk_widget_set_visible (GTK_WIDGET (self->layers), beside);
    gtk_widget_set_visible (self->footer, schema_first_defined_layer (schema) >= 0);
    g_object_set (adw_bin_get_child (ADW_BIN (self)), "maximum-size",
                  beside ? WIDTH_BESIDE : MOST_WIDTH_ABOVE, "tightening-threshold",
                  beside ? WIDTH_BESIDE : MOST_WIDTH_ABOVE, NULL);
    gtk_widget_set_vexpand (GTK_WIDGET (self->scroller), beside);
    gtk_widget_set_size_request (GTK_WIDGET (self->scroller), beside ? WIDTH_BESIDE : -1, -1);
    gtk_scrolled_window_set_policy (self->scroller, GTK_POLICY_NEVER,
                                    beside ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER);
}

static void
show_chosen (Palette *self)
{
    Editor *editor = pane_editor (self);
    const Stamp *stamp = editor_painter (editor)->stamp;
    const guint terrain = painter_terrain (editor_painter (editor));
    g_autofree char *name = NULL;

    if (terrain != NO_TERRAIN)
        name = terrains_dup_name (&self->definitions->terrains, terrain);
    else if (painter_block (editor_painter (editor)))
        name = g_strdup (painter_block (editor_painter (editor))->name);
    else if (stamp_is_one_tile (stamp))
        name = definitions_dup_name (self->definitions, editor_layer (editor), stamp->tiles[0]);
    else
        name = g_strdup (_ ("Stamp"));
    if (!g_str_equal (gtk_label_get_text (self->chosen), name))
        gtk_label_set_text (self->chosen, name);
    gtk_widget_set_visible (self->terrain_button, terrain != NO_TERRAIN);
    gtk_widget_set_visible (self->edit_button, terrain == NO_TERRAIN);
    gtk_widget_set_child_visible (self->edit_button, edits_chosen_tile (editor));
}

static gboolean
shows_enemies (Editor *editor)
{
    const Staging *staging = editor_game (editor)->staging;

    return staging && staging->layer == editor_layer (editor);
}

/* An enemy type's first property, which tells a power-up or a boss's part from the rest. */
static void
show_kind (Palette *self)
{
    Editor *editor = pane_editor (self);
    const Stamp *stamp = editor_painter (editor)->stamp;
    const LayerKind *layer = editor_layer_kind (editor);
    const gboolean is_shown = shows_enemies (editor) && stamp_is_one_tile (stamp) &&
                              layer_kind_is_defined (layer, stamp->tiles[0]);
    const Definition *type =
        is_shown ? definitions_get (self->definitions, editor_layer (editor), stamp->tiles[0])
                 : NULL;

    gtk_widget_set_visible (GTK_WIDGET (self->kind), is_shown);
    if (type)
        gtk_label_set_text (self->kind, _ (layer->properties[0].choices[type->values[0]].name));
}

static void
show_glyphs (Palette *self)
{
    Editor *editor = pane_editor (self);
    const Engine *engine = editor_game (editor)->engines[editor_target (editor)];

    gtk_widget_set_visible (GTK_WIDGET (self->glyphs),
                            engine->glyph_set && !shows_enemies (editor));
    if (engine->glyph_set)
        label_show_glyph_count (self->glyphs, engine,
                                project_art (editor_project (editor), editor_art (editor)));
}

static void
choose_tileset (gpointer self, Project *project, Id tileset)
{
    project_edit_level (project, editor_level_index (pane_editor (self)))->room.map = tileset;
}

/* A room's tileset comes with its map, and so is chosen in its form. */
static void
show_tileset (Palette *self)
{
    Editor *editor = pane_editor (self);
    const gboolean applies =
        schema_tileset_kind (editor_project (editor)->schema) == &named_tilesets &&
        editor_layer (editor) == 0;
    GtkWidget *picker = adw_bin_get_child (self->tileset);

    gtk_widget_set_visible (GTK_WIDGET (self->tileset), applies);
    if (applies && !picker) {
        picker = GTK_WIDGET (reference_picker_new (editor, _ (named_tilesets.name), &named_tilesets,
                                                   choose_tileset, self));
        adw_bin_set_child (self->tileset, picker);
    }
    if (applies)
        reference_picker_show (TILESPOOL_PICKER (picker), editor_level (editor)->room.map, NO_ID);
}

static void
renew_swatches (Palette *self)
{
    if (!editor_document (pane_editor (self)) ||
        !tile_set_renew (&self->tiles, pane_editor (self), find_swatch_size (self),
                         GTK_WIDGET (self)))
        return;
    show_glyphs (self);
    for (guint i = 0; i < self->swatches->len; i++)
        gtk_widget_queue_draw (self->swatches->pdata[i]);
}

static void
palette_update (Pane *pane, EditorChange change)
{
    Palette *self = TILESPOOL_PALETTE (pane);

    if (change & CHANGE_DOCUMENT)
        arrange (self);
    if (change & CHANGE_LAYER ||
        self->definitions != editor_project (pane_editor (self))->definitions)
        fill_grid (self);
    if (change & (CHANGE_TILESET | CHANGE_LAYER))
        show_glyphs (self);
    if (change & ~CHANGE_BRUSH)
        show_tileset (self);
    show_chosen (self);
    show_kind (self);
    renew_swatches (self);
}

static void
palette_finalize (GObject *object)
{
    Palette *self = TILESPOOL_PALETTE (object);

    g_ptr_array_unref (self->swatches);
    g_clear_pointer (&self->definitions, definitions_unref);
    g_clear_pointer (&self->tiles, tile_set_free);
    G_OBJECT_CLASS (palette_parent_class)->finalize (object);
}

static void
palette_class_init (PaletteClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    G_OBJECT_CLASS (class)->finalize = palette_finalize;
    TILESPOOL_PANE_CLASS (class)->watches = CHANGE_PROJECT | CHANGE_MACHINE | CHANGE_VIEW |
                                            CHANGE_LAYER | CHANGE_BRUSH | CHANGE_TILESET;
    TILESPOOL_PANE_CLASS (class)->update = palette_update;
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("palette.ui"));
    gtk_widget_class_bind_template_child (widget_class, Palette, layers);
    gtk_widget_class_bind_template_child (widget_class, Palette, tileset);
    gtk_widget_class_bind_template_child (widget_class, Palette, scroller);
    gtk_widget_class_bind_template_child (widget_class, Palette, terrains);
    gtk_widget_class_bind_template_child (widget_class, Palette, grid);
    gtk_widget_class_bind_template_child (widget_class, Palette, footer);
    gtk_widget_class_bind_template_child (widget_class, Palette, chosen);
    gtk_widget_class_bind_template_child (widget_class, Palette, kind);
    gtk_widget_class_bind_template_child (widget_class, Palette, glyphs);
    gtk_widget_class_bind_template_child (widget_class, Palette, edit_button);
    gtk_widget_class_bind_template_child (widget_class, Palette, terrain_button);
}

static void
palette_init (Palette *self)
{
    self->swatches = g_ptr_array_new ();
    gtk_widget_init_template (GTK_WIDGET (self));
    g_signal_connect (self, "notify::scale-factor", G_CALLBACK (renew_swatches), NULL);
    g_signal_connect (self, "map", G_CALLBACK (renew_swatches), NULL);
    g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                             G_CALLBACK (renew_swatches), self, G_CONNECT_SWAPPED);
}
