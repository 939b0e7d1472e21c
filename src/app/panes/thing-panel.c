#include "app/panes/thing-panel.h"

#include "app/forms/record-form.h"
#include "app/panes/cell-switcher.h"
#include "app/pictures/portrait-view.h"
#include "project/shape.h"

#include <glib/gi18n-lib.h>

#define PICTURE_SIZE 32
#define NAMED_COLUMNS 2
#define COMPACT_COLUMNS 7
#define NARROW_WIDTH 212
#define MOST_UNSCROLLED 8 /* of a map's types */
#define SCROLLED_HEIGHT 220

struct _ThingPanel {
    Pane parent_instance;
    AdwBin *grid_holder;
    GtkGrid *grid;
    GtkLabel *hint;
    GtkWidget *items_button;
    GtkWidget *types_button;
    GtkScrolledWindow *scroller;
    RecordForm *form;
    GPtrArray *buttons;  /* one for each of the schema's objects */
    gboolean is_compact; /* the types give up their names to make space for the form */
    const Schema *schema;
    Id shown;
};

G_DEFINE_FINAL_TYPE (ThingPanel, thing_panel, pane_get_type ())

static const RecordKind *const *
kinds_of (ThingPanel *self)
{
    return editor_project (pane_editor (self))->schema->objects;
}

static gboolean
is_map (ThingPanel *self)
{
    return schema_is_free (editor_project (pane_editor (self))->schema);
}

static void
kind_clicked_cb (ThingPanel *self, GtkWidget *button)
{
    Arranger *arranger = editor_arranger (pane_editor (self));
    const RecordKind *kind = g_object_get_data (G_OBJECT (button), "kind");

    arranger_choose_kind (arranger, kind == arranger->kind ? NULL : kind);
    gtk_widget_activate_action (button, "win.focus-view", NULL);
}

static GtkWidget *
kind_button_new (ThingPanel *self, const RecordKind *kind)
{
    g_autofree char *tooltip =
        g_markup_printf_escaped ("<b>%s</b>\n%s", _ (kind->name), _ (kind->description));
    GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));
    PortraitView *picture = portrait_view_new (pane_editor (self), PICTURE_SIZE);
    GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "focus-on-click", FALSE,
                                      "tooltip-markup", tooltip, NULL);

    portrait_view_show (picture, portrait_of_kind (kind, editor_project (pane_editor (self))));
    gtk_box_append (box, GTK_WIDGET (picture));
    gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", _ (kind->name), "wrap", TRUE,
                                       "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "hexpand",
                                       TRUE, NULL));
    widget_set_accessible_name (button, _ (kind->name));
    g_object_set_data (G_OBJECT (button), "kind", (gpointer) kind);
    g_signal_connect_swapped (button, "clicked", G_CALLBACK (kind_clicked_cb), self);
    return button;
}

static void
arrange_buttons (ThingPanel *self, gboolean is_compact)
{
    GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self->grid));
    const guint n_columns = is_compact ? COMPACT_COLUMNS : NAMED_COLUMNS;

    self->is_compact = is_compact;
    widget_set_css_class (self->grid, "pictures", is_compact);
    for (guint i = 0; i < self->buttons->len; i++) {
        GtkWidget *box = gtk_button_get_child (self->buttons->pdata[i]);

        gtk_widget_set_visible (gtk_widget_get_last_child (box), !is_compact);
        gtk_widget_set_halign (box, is_compact ? GTK_ALIGN_CENTER : GTK_ALIGN_FILL);
        g_object_set (gtk_layout_manager_get_layout_child (layout, self->buttons->pdata[i]),
                      "column", i % n_columns, "row", i / n_columns, NULL);
    }
}

/* With one type, there is no need to take more of the canvas's width than the palette does. */
static void
make_narrow (ThingPanel *self)
{
    GtkWidget *clamp = adw_bin_get_child (ADW_BIN (self));

    g_object_set (clamp, "maximum-size", NARROW_WIDTH, "tightening-threshold", NARROW_WIDTH, NULL);
    gtk_widget_set_size_request (adw_clamp_get_child (ADW_CLAMP (clamp)), NARROW_WIDTH, -1);
}

static void
make_scroll (ThingPanel *self)
{
    g_autoptr (GtkGrid) grid = g_object_ref (self->grid);

    adw_bin_set_child (self->grid_holder, NULL);
    adw_bin_set_child (self->grid_holder,
                       g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", grid, "hscrollbar-policy",
                                     GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                                     "max-content-height", SCROLLED_HEIGHT, NULL));
}

static void
make_buttons (ThingPanel *self)
{
    for (const RecordKind *const *kind = kinds_of (self); *kind; kind++) {
        GtkWidget *button = kind_button_new (self, *kind);

        gtk_grid_attach (self->grid, button, 0, 0, 1, 1);
        g_ptr_array_add (self->buttons, button);
    }
    arrange_buttons (self, FALSE);
    if (self->buttons->len > MOST_UNSCROLLED && is_map (self))
        make_scroll (self);
    if (self->buttons->len == 1 && !is_map (self))
        make_narrow (self);
}

static void
show_hint (ThingPanel *self, const RecordKind *kind)
{
    const char *choose =
        is_map (self)
            ? _ ("Choose a type and click a cell to place it, or click a thing to change it")
        : editor_has_rooms (pane_editor (self))
            ? _ ("Choose a type and click a cell to place it, or click a "
                 "thing in the room to change it")
            : _ ("Choose Formation and click a cell to place one, or click one "
                 "on the stage to change it");
    g_autofree char *text =
        kind
            ? g_markup_printf_escaped ("<b>%s</b>\n%s\n\n%s", _ (kind->name), _ (kind->description),
                                       _ ("Click a cell to place it. Hold Shift to place several"))
            : g_markup_escape_text (choose, -1);

    gtk_label_set_label (self->hint, text);
}

static void
thing_panel_update (Pane *pane, EditorChange change)
{
    ThingPanel *self = TILESPOOL_THING_PANEL (pane);
    const Record *selected = editor_selected_thing (pane_editor (self));
    const RecordKind *chosen = editor_arranger (pane_editor (self))->kind;
    const Id id = selected ? selected->id : NO_ID;

    /* The window is about to replace this panel, whose buttons are for other types. */
    if (self->schema && self->schema != editor_project (pane_editor (self))->schema)
        return;
    self->schema = editor_project (pane_editor (self))->schema;
    if (!editor_shows_things (pane_editor (self))) {
        record_form_show (self->form, NO_ID);
        return;
    }
    if (self->buttons->len == 0)
        make_buttons (self);
    if (self->buttons->len > 1 && self->is_compact != (selected != NULL))
        arrange_buttons (self, selected != NULL);
    for (guint i = 0; i < self->buttons->len; i++)
        gtk_toggle_button_set_active (self->buttons->pdata[i], kinds_of (self)[i] == chosen);
    show_hint (self, chosen);
    gtk_widget_set_visible (GTK_WIDGET (self->hint), !selected);
    gtk_widget_set_visible (self->items_button, !selected && editor_has_rooms (pane_editor (self)));
    gtk_widget_set_visible (self->types_button, !selected && is_map (self));
    if (id != self->shown && gtk_widget_get_focus_child (GTK_WIDGET (self->form)))
        gtk_widget_activate_action (GTK_WIDGET (self), "win.focus-view", NULL);
    if (id != self->shown)
        gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
    self->shown = id;
    record_form_show (self->form, id);
}

static gboolean
thing_panel_grab_focus (GtkWidget *widget)
{
    return gtk_widget_grab_focus (GTK_WIDGET (TILESPOOL_THING_PANEL (widget)->form));
}

static void
thing_panel_finalize (GObject *object)
{
    g_ptr_array_unref (TILESPOOL_THING_PANEL (object)->buttons);
    G_OBJECT_CLASS (thing_panel_parent_class)->finalize (object);
}

static void
thing_panel_class_init (ThingPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    G_OBJECT_CLASS (class)->finalize = thing_panel_finalize;
    TILESPOOL_PANE_CLASS (class)->watches =
        CHANGE_PROJECT | CHANGE_LEVEL | CHANGE_BRUSH | CHANGE_VIEW;
    TILESPOOL_PANE_CLASS (class)->update = thing_panel_update;
    widget_class->grab_focus = thing_panel_grab_focus;
    g_type_ensure (cell_switcher_get_type ());
    g_type_ensure (record_form_get_type ());
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("thing-panel.ui"));
    gtk_widget_class_bind_template_child (widget_class, ThingPanel, grid);
    gtk_widget_class_bind_template_child (widget_class, ThingPanel, grid_holder);
    gtk_widget_class_bind_template_child (widget_class, ThingPanel, types_button);
    gtk_widget_class_bind_template_child (widget_class, ThingPanel, hint);
    gtk_widget_class_bind_template_child (widget_class, ThingPanel, items_button);
    gtk_widget_class_bind_template_child (widget_class, ThingPanel, scroller);
    gtk_widget_class_bind_template_child (widget_class, ThingPanel, form);
}

static void
thing_panel_init (ThingPanel *self)
{
    self->buttons = g_ptr_array_new ();
    gtk_widget_init_template (GTK_WIDGET (self));
}
