#include "app/definitions/definition-window.h"

#include "app/art/art-window.h"
#include "app/definitions/definition-form.h"
#include "app/definitions/definition-list.h"
#include "app/definitions/path-canvas.h"
#include "app/pictures/sheet-view.h"
#include "project/path.h"

#include <glib/gi18n-lib.h>

#define PICTURE_HEIGHT 84

struct _DefinitionWindow {
    CompanionWindow parent_instance;
    GtkBox *layers;
    GtkScrolledWindow *list;
    GtkWidget *details;
    GtkLabel *scope;
    GtkBox *pictures;
    GtkBox *fields;
    GtkWidget *path_pane;
    GtkLabel *path_name;
    GtkLabel *path_length;
    GtkLabel *path_help;
    AdwBin *path_bin;
    SheetView *views[N_STOCK_ART_SETS];
    DefinitionForm *form;
    DefinitionEditor *editor;
};

G_DEFINE_FINAL_TYPE (DefinitionWindow, definition_window, companion_window_get_type ())

static SheetId
sheet_on (DefinitionWindow *self, ArtSet set)
{
    Editor *editor = definition_editor_editor (self->editor);

    return definitions_find_sheet (editor_project (editor)->definitions,
                                   editor_set_for_target (editor, target_for_art (set)),
                                   definition_editor_tile (self->editor));
}

static void
edit_art (GtkWidget *widget, const char *action, GVariant *target)
{
    art_window_present_sheet (
        companion_window_main (widget),
        sheet_on (TILESPOOL_DEFINITION_WINDOW (widget), g_variant_get_int32 (target)));
}

static void
step_tile (GtkWidget *widget, const char *action, GVariant *target)
{
    DefinitionWindow *self = TILESPOOL_DEFINITION_WINDOW (widget);
    TileId id = definition_editor_tile (self->editor);

    definition_form_flush (self->form);
    id.tile = MAX ((int) id.tile + g_variant_get_int32 (target), 0);
    definition_editor_show (self->editor, id);
}

static void
copy_or_paste (GtkWidget *widget, const char *action, GVariant *target)
{
    DefinitionWindow *self = TILESPOOL_DEFINITION_WINDOW (widget);

    definition_form_flush (self->form);
    if (g_str_equal (action, "definition.copy"))
        definition_editor_copy (self->editor);
    else
        definition_editor_paste (self->editor);
}

static void
edit_path (GtkWidget *widget, const char *action, GVariant *target)
{
    DefinitionWindow *self = TILESPOOL_DEFINITION_WINDOW (widget);
    Definition definition;

    gtk_widget_grab_focus (adw_bin_get_child (self->path_bin));
    definition = definition_editor_get (self->editor);
    if (g_str_equal (action, "path.wait"))
        path_add_step (&definition, (Cell){ 0, 0 });
    else
        path_shorten (&definition, g_str_equal (action, "path.clear") ? 0 : definition.n_steps - 1);
    definition_editor_set (self->editor, &definition);
}

static void
show_path (DefinitionWindow *self, const PropertyKind *property)
{
    GtkWidget *widget = GTK_WIDGET (self);
    guint n_steps = definition_editor_get (self->editor).n_steps;
    g_autofree char *length = g_strdup_printf (
        ngettext ("%u of %d step", "%u of %d steps", PATH_MAX_STEPS), n_steps, PATH_MAX_STEPS);

    gtk_widget_set_sensitive (self->path_pane, definition_editor_needs_path (self->editor));
    gtk_label_set_text (self->path_name, _ (property->name));
    gtk_label_set_text (self->path_help, _ (property->path->help));
    gtk_label_set_text (self->path_length, length);
    widget_set_css_class (self->path_length, "warning", n_steps == PATH_MAX_STEPS);
    gtk_widget_action_set_enabled (widget, "path.wait", n_steps < PATH_MAX_STEPS);
    gtk_widget_action_set_enabled (widget, "path.take-back", n_steps > 0);
    gtk_widget_action_set_enabled (widget, "path.clear", n_steps > 0);
}

static void
definition_window_update (gpointer owner, DefinitionChange change)
{
    DefinitionWindow *self = owner;
    const LayerKind *kind = definition_editor_kind (self->editor);
    const PropertyKind *path = layer_kind_find_path (kind);
    g_autofree char *scope =
        definition_editor_tile (self->editor).layer == 0
            ? editor_dup_tileset_scope (definition_editor_editor (self->editor))
            : NULL;

    g_object_set (self->scope, "label", scope, "visible", scope != NULL, NULL);
    if (change & DEFINITION_CHANGE_LAYER) {
        gtk_window_set_title (owner, _ (kind->definitions_name));
        gtk_widget_set_visible (self->path_pane, path != NULL);
        gtk_widget_set_hexpand (self->details, !path);
    }
    for (ArtSet id = 0; id < N_STOCK_ART_SETS; id++) {
        sheet_view_show (self->views[id], definition_editor_editor (self->editor),
                         sheet_on (self, id));
        gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self->views[id]),
                                             path ? PICTURE_HEIGHT : 2 * PICTURE_HEIGHT);
    }
    gtk_widget_action_set_enabled (owner, "definition.paste",
                                   definition_editor_can_paste (self->editor));
    if (path)
        show_path (self, path);
}

static void
offer_layers (DefinitionWindow *self, const Schema *schema)
{
    g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
    g_autoptr (GPropertyAction) action = g_property_action_new ("layer", self->editor, "layer");

    g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
    gtk_widget_insert_action_group (GTK_WIDGET (self), "choose", G_ACTION_GROUP (group));
    for (guint layer = 0; layer < schema->n_layers; layer++) {
        const LayerKind *kind = &schema->layers[layer];
        GtkWidget *button;

        if (kind->n_properties == 0)
            continue;
        button = choice_button_new (_ (kind->definitions_name), "choose.layer",
                                    g_variant_new_uint32 (layer));
        g_object_set (button, "label", _ (kind->definitions_name), "focus-on-click", TRUE, NULL);
        gtk_box_append (self->layers, button);
    }
}

static void
add_picture (DefinitionWindow *self, ArtSet id)
{
    const char *set = target_get (target_for_art (id))->name;
    g_autofree char *label = g_strdup_printf (_ ("Draw for %s"), set);
    g_autofree char *name = g_strdup_printf (_ ("%s picture"), set);
    GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 8));

    self->views[id] = g_object_new (sheet_view_get_type (), NULL);
    widget_set_accessible_name (self->views[id], name);
    gtk_box_append (box, GTK_WIDGET (self->views[id]));
    gtk_box_append (box, g_object_new (GTK_TYPE_BUTTON, "label", label, "action-target",
                                       g_variant_new_int32 (id), "action-name", "definition.draw",
                                       NULL));
    gtk_box_append (self->pictures, GTK_WIDGET (box));
}

static void
definition_window_start (CompanionWindow *window, Editor *editor)
{
    DefinitionWindow *self = TILESPOOL_DEFINITION_WINDOW (window);

    self->editor = definition_editor_new (editor);
    self->form = definition_form_new (self->editor);
    offer_layers (self, editor_project (editor)->schema);
    for (ArtSet id = 0; id < N_STOCK_ART_SETS; id++)
        add_picture (self, id);
    gtk_box_append (self->fields, GTK_WIDGET (self->form));
    gtk_scrolled_window_set_child (self->list, definition_list_new (self->editor));
    adw_bin_set_child (self->path_bin, path_canvas_new (self->editor));
    definition_editor_watch (self->editor, self, definition_window_update);
}

static gboolean
definition_window_is_mid_step (CompanionWindow *window)
{
    return definition_editor_is_drafting (TILESPOOL_DEFINITION_WINDOW (window)->editor);
}

static void
definition_window_end_step (CompanionWindow *window)
{
    definition_form_flush (TILESPOOL_DEFINITION_WINDOW (window)->form);
}

void
definition_window_present (MainWindow *parent)
{
    DefinitionWindow *self = companion_window_present (parent, definition_window_get_type ());
    Editor *editor = main_window_editor (parent);
    int tile;

    g_object_get (editor, "tile", &tile, NULL);
    definition_editor_show (self->editor, (TileId){ editor_layer (editor), MAX (tile, 0) });
    gtk_widget_child_focus (GTK_WIDGET (self->form), GTK_DIR_TAB_FORWARD);
}

static void
definition_window_finalize (GObject *object)
{
    g_object_unref (TILESPOOL_DEFINITION_WINDOW (object)->editor);
    G_OBJECT_CLASS (definition_window_parent_class)->finalize (object);
}

static void
definition_window_class_init (DefinitionWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
    CompanionWindowClass *companion_class = TILESPOOL_COMPANION_WINDOW_CLASS (class);

    G_OBJECT_CLASS (class)->finalize = definition_window_finalize;
    companion_class->start = definition_window_start;
    companion_class->is_mid_step = definition_window_is_mid_step;
    companion_class->end_step = definition_window_end_step;
    gtk_widget_class_install_action (widget_class, "definition.step", "i", step_tile);
    gtk_widget_class_install_action (widget_class, "definition.draw", "i", edit_art);
    gtk_widget_class_install_action (widget_class, "definition.copy", NULL, copy_or_paste);
    gtk_widget_class_install_action (widget_class, "definition.paste", NULL, copy_or_paste);
    gtk_widget_class_install_action (widget_class, "path.wait", NULL, edit_path);
    gtk_widget_class_install_action (widget_class, "path.take-back", NULL, edit_path);
    gtk_widget_class_install_action (widget_class, "path.clear", NULL, edit_path);
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_c, GDK_CONTROL_MASK,
                                         "definition.copy", NULL);
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK,
                                         "definition.paste", NULL);
    gtk_widget_class_set_template_from_resource (widget_class,
                                                 UI_RESOURCE ("definition-window.ui"));
    gtk_widget_class_bind_template_child (widget_class, DefinitionWindow, layers);
    gtk_widget_class_bind_template_child (widget_class, DefinitionWindow, list);
    gtk_widget_class_bind_template_child (widget_class, DefinitionWindow, details);
    gtk_widget_class_bind_template_child (widget_class, DefinitionWindow, scope);
    gtk_widget_class_bind_template_child (widget_class, DefinitionWindow, pictures);
    gtk_widget_class_bind_template_child (widget_class, DefinitionWindow, fields);
    gtk_widget_class_bind_template_child (widget_class, DefinitionWindow, path_pane);
    gtk_widget_class_bind_template_child (widget_class, DefinitionWindow, path_name);
    gtk_widget_class_bind_template_child (widget_class, DefinitionWindow, path_length);
    gtk_widget_class_bind_template_child (widget_class, DefinitionWindow, path_help);
    gtk_widget_class_bind_template_child (widget_class, DefinitionWindow, path_bin);
}

static void
definition_window_init (DefinitionWindow *self)
{
    gtk_widget_init_template (GTK_WIDGET (self));
}
