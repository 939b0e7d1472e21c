#include "app/definitions/terrain-window.h"

#include "app/definitions/terrain-card.h"
#include "games/art/terrain-edges.h"

#include <glib/gi18n-lib.h>

#define CARD_COLUMNS 8
#define NAME_FIELD 1000 /* and on: for joining keystrokes in one undo step */
#define WEIGHT_FIELD 2000

struct _TerrainWindow {
    CompanionWindow parent_instance;
    AdwWindowTitle *title;
    GtkListBox *list;
    GtkWidget *add_buttons;
    GtkStack *pages;
    GtkEditable *name;
    GtkLabel *hint;
    GtkWidget *draw_button;
    GtkGrid *grid;
    Editor *editor;
    GPtrArray *cards; /* the grid's */
    TileSet *tiles;
    Terrains shown;
    guint number; /* of the terrain being edited */
    gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (TerrainWindow, terrain_window, companion_window_get_type ())

static const Terrains *
terrains_of (TerrainWindow *self)
{
    return &editor_project (self->editor)->definitions->terrains;
}

static void
show_list (TerrainWindow *self)
{
    const Terrains *terrains = terrains_of (self);
    GtkListBoxRow *row;

    while ((row = gtk_list_box_get_row_at_index (self->list, (int) terrains->count)))
        gtk_list_box_remove (self->list, GTK_WIDGET (row));
    for (guint number = 1; number <= terrains->count; number++) {
        g_autofree char *name = terrains_dup_name (terrains, number);

        if (!gtk_list_box_get_row_at_index (self->list, (int) number - 1))
            gtk_list_box_append (self->list,
                                 g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));
        row = gtk_list_box_get_row_at_index (self->list, (int) number - 1);
        gtk_label_set_text (GTK_LABEL (gtk_list_box_row_get_child (row)), name);
        widget_set_accessible_name (row, name);
        if (number == self->number)
            gtk_list_box_select_row (self->list, row);
    }
    gtk_widget_set_sensitive (self->add_buttons, terrains->count < MOST_TERRAINS);
}

static void
show_terrain (TerrainWindow *self)
{
    const Terrain *terrain = terrains_get (terrains_of (self), self->number);
    g_autofree char *name = terrains_dup_name (terrains_of (self), self->number);

    if (!g_str_equal (gtk_editable_get_text (self->name), terrain->name))
        gtk_editable_set_text (self->name, *terrain->name ? name : "");
    gtk_entry_set_placeholder_text (GTK_ENTRY (self->name), name);
    gtk_label_set_text (self->hint, terrain->shape == BY_CORNERS
                                        ? _ ("Click each corner that shows this terrain.")
                                        : _ ("Click each side that this terrain runs through."));
    gtk_widget_set_visible (self->draw_button, terrain->shape == BY_CORNERS);
    gtk_widget_set_sensitive (
        self->draw_button,
        terrain_count_drawable_edges (editor_project (self->editor), self->number) > 0);
    for (guint i = 0; i < self->cards->len; i++)
        terrain_card_show (self->cards->pdata[i], self->tiles, self->number);
}

static void
show (TerrainWindow *self)
{
    g_autofree char *scope = editor_dup_tileset_scope (self->editor);

    self->is_showing = TRUE;
    self->shown = *terrains_of (self);
    self->number = MIN (MAX (self->number, 1), self->shown.count);
    adw_window_title_set_subtitle (self->title, scope ? scope : "");
    show_list (self);
    gtk_stack_set_visible_child_name (self->pages, self->number == NO_TERRAIN ? "none" : "terrain");
    if (self->number != NO_TERRAIN)
        show_terrain (self);
    self->is_showing = FALSE;
}

static void
editor_changed_cb (TerrainWindow *self, EditorChange change)
{
    const CellSize size = { TERRAIN_CARD_SIZE, TERRAIN_CARD_SIZE };

    if (change & CHANGE_SHAPE ||
        !(change & (CHANGE_PROJECT | CHANGE_MACHINE | CHANGE_TILESET | CHANGE_VIEW)))
        return;
    if (tile_set_renew (&self->tiles, self->editor, size, GTK_WIDGET (self)) ||
        change & CHANGE_TILESET ||
        memcmp (&self->shown, terrains_of (self), sizeof self->shown) != 0)
        show (self);
}

/* The main window goes on to paint the terrain that was edited last. */
static void
commit (TerrainWindow *self, guint field)
{
    if (field)
        editor_commit_typing (self->editor, NO_ID, field);
    else
        editor_commit (self->editor, editor_level_index (self->editor));
    if (self->number != NO_TERRAIN)
        g_object_set (self->editor, "terrain", self->number, NULL);
}

static Terrains *
edit (TerrainWindow *self)
{
    return project_edit_terrains (editor_edit (self->editor));
}

static void
row_selected_cb (TerrainWindow *self, GtkListBoxRow *row)
{
    if (self->is_showing || !row)
        return;
    self->number = gtk_list_box_row_get_index (row) + 1;
    show (self);
}

static void
name_changed_cb (TerrainWindow *self)
{
    if (self->is_showing)
        return;
    terrains_rename (edit (self), self->number, gtk_editable_get_text (self->name));
    commit (self, NAME_FIELD + self->number);
}

static void
marked_cb (TerrainWindow *self, guint tile, guint part)
{
    const gboolean is_marked = terrains_of (self)->tiles[tile].parts[part] == self->number;

    terrains_mark (edit (self), tile, part, is_marked ? NO_TERRAIN : self->number);
    commit (self, 0);
}

static void
weighed_cb (TerrainWindow *self, guint tile, guint weight)
{
    if (self->is_showing)
        return;
    edit (self)->tiles[tile].weight = weight;
    commit (self, WEIGHT_FIELD + tile);
}

static void
add (TerrainWindow *self, TerrainShape shape)
{
    self->number = terrains_add (edit (self), "", shape);
    commit (self, 0);
    gtk_widget_grab_focus (GTK_WIDGET (self->name));
}

static void
add_corners_cb (TerrainWindow *self)
{
    add (self, BY_CORNERS);
}

static void
add_sides_cb (TerrainWindow *self)
{
    add (self, BY_SIDES);
}

static void
draw_edges_cb (TerrainWindow *self)
{
    terrain_draw_edges (editor_edit (self->editor), editor_art (self->editor), self->number);
    commit (self, 0);
}

static void
delete_cb (TerrainWindow *self)
{
    terrains_remove (edit (self), self->number);
    commit (self, 0);
}

static void
start (CompanionWindow *window, Editor *editor)
{
    TerrainWindow *self = TILESPOOL_TERRAIN_WINDOW (window);

    self->editor = g_object_ref (editor);
    for (int tile = 0; tile < (int) editor_project (editor)->schema->layers[0].n_tiles; tile++) {
        TerrainCard *card = terrain_card_new (editor, tile);

        g_signal_connect_swapped (card, "marked", G_CALLBACK (marked_cb), self);
        g_signal_connect_swapped (card, "weighed", G_CALLBACK (weighed_cb), self);
        g_ptr_array_add (self->cards, card);
        gtk_grid_attach (self->grid, GTK_WIDGET (card), tile % CARD_COLUMNS, tile / CARD_COLUMNS, 1,
                         1);
    }
    g_signal_connect_object (editor, "changed", G_CALLBACK (editor_changed_cb), self,
                             G_CONNECT_SWAPPED);
    editor_changed_cb (self, CHANGE_TILESET);
}

/* Every edit is committed at once. */
static gboolean
is_mid_step (CompanionWindow *window)
{
    return FALSE;
}

static void
end_step (CompanionWindow *window)
{
}

void
terrain_window_present (MainWindow *parent)
{
    TerrainWindow *self = companion_window_present (parent, terrain_window_get_type ());
    const guint painted = painter_terrain (editor_painter (self->editor));

    if (painted != NO_TERRAIN)
        self->number = painted;
    show (self);
}

/* The rows and cards are about to go, so nothing may show them again. */
static void
terrain_window_unrealize (GtkWidget *widget)
{
    TerrainWindow *self = TILESPOOL_TERRAIN_WINDOW (widget);

    self->is_showing = TRUE;
    g_signal_handlers_disconnect_by_func (self->editor, editor_changed_cb, self);
    GTK_WIDGET_CLASS (terrain_window_parent_class)->unrealize (widget);
}

static void
terrain_window_finalize (GObject *object)
{
    TerrainWindow *self = TILESPOOL_TERRAIN_WINDOW (object);

    g_ptr_array_unref (self->cards);
    g_clear_object (&self->editor);
    g_clear_pointer (&self->tiles, tile_set_free);
    G_OBJECT_CLASS (terrain_window_parent_class)->finalize (object);
}

static void
terrain_window_class_init (TerrainWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
    CompanionWindowClass *companion_class = TILESPOOL_COMPANION_WINDOW_CLASS (class);

    G_OBJECT_CLASS (class)->finalize = terrain_window_finalize;
    widget_class->unrealize = terrain_window_unrealize;
    companion_class->start = start;
    companion_class->is_mid_step = is_mid_step;
    companion_class->end_step = end_step;
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("terrain-window.ui"));
    gtk_widget_class_bind_template_child (widget_class, TerrainWindow, title);
    gtk_widget_class_bind_template_child (widget_class, TerrainWindow, list);
    gtk_widget_class_bind_template_child (widget_class, TerrainWindow, add_buttons);
    gtk_widget_class_bind_template_child (widget_class, TerrainWindow, pages);
    gtk_widget_class_bind_template_child (widget_class, TerrainWindow, name);
    gtk_widget_class_bind_template_child (widget_class, TerrainWindow, hint);
    gtk_widget_class_bind_template_child (widget_class, TerrainWindow, draw_button);
    gtk_widget_class_bind_template_child (widget_class, TerrainWindow, grid);
    gtk_widget_class_bind_template_callback (widget_class, row_selected_cb);
    gtk_widget_class_bind_template_callback (widget_class, name_changed_cb);
    gtk_widget_class_bind_template_callback (widget_class, add_corners_cb);
    gtk_widget_class_bind_template_callback (widget_class, add_sides_cb);
    gtk_widget_class_bind_template_callback (widget_class, draw_edges_cb);
    gtk_widget_class_bind_template_callback (widget_class, delete_cb);
}

static void
terrain_window_init (TerrainWindow *self)
{
    self->cards = g_ptr_array_new ();
    gtk_widget_init_template (GTK_WIDGET (self));
}
