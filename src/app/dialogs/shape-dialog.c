#include "app/dialogs/shape-dialog.h"

#include "app/dialogs/shape-lists.h"
#include "app/parts/widgets.h"
#include "games/variants.h"
#include "project/reshape.h"

#include <glib/gi18n-lib.h>

#define ANCHORS_ACROSS 3

struct _ShapeDialog {
    AdwWindow parent_instance;
    GtkStack *pages;
    GtkWidget *switcher;
    GtkLabel *message;
    AdwComboRow *preset_row;
    GtkStringList *presets;
    GtkSpinButton *width;
    GtkSpinButton *height;
    AdwComboRow *anchor_row;
    GtkWidget *across_row;
    GtkSpinButton *across;
    GtkWidget *tiles_list;
    AdwComboRow *mode_row;
    GtkStringList *modes;
    GtkSpinButton *tile_width;
    GtkSpinButton *tile_height;
    GtkSpinButton *n_tiles;
    GtkListBox *classes;
    GtkWidget *add_class;
    GtkBox *types;
    GtkWidget *add_type;

    Editor *editor;
    ShapeLists lists;
    gboolean is_filling;

    /* It takes each change to the lists as it is made, so that a name that is changed is never
     * mistaken for one that was removed. It keeps its grid until Apply. */
    Project *draft;
};

G_DEFINE_FINAL_TYPE (ShapeDialog, shape_dialog, ADW_TYPE_WINDOW)

static guint
number_in (GtkSpinButton *button)
{
    return gtk_spin_button_get_value_as_int (button);
}

static Shape *
dup_chosen_shape (ShapeDialog *self)
{
    Shape *shape = g_memdup2 (self->lists.shape, sizeof *shape);

    shape->width = number_in (self->width);
    shape->height = number_in (self->height);
    if (!schema_is_free (self->draft->schema))
        return shape;
    shape->mode = adw_combo_row_get_selected (self->mode_row);
    shape->tile_width = number_in (self->tile_width);
    shape->tile_height = number_in (self->tile_height);
    shape->n_tiles = number_in (self->n_tiles);
    shape->screens_across = number_in (self->across);
    return shape;
}

static Cell
find_offset (ShapeDialog *self)
{
    const Schema *schema = self->draft->schema;
    const int anchor = (int) adw_combo_row_get_selected (self->anchor_row);

    return (Cell){
        ((int) number_in (self->width) - (int) schema->width) * (anchor % ANCHORS_ACROSS) / 2,
        ((int) number_in (self->height) - (int) schema->height) * (anchor / ANCHORS_ACROSS) / 2
    };
}

static void
show_message (ShapeDialog *self, const char *text, const char *style)
{
    gtk_label_set_text (self->message, text);
    gtk_widget_set_css_classes (GTK_WIDGET (self->message), (const char *[]){ style, NULL });
    gtk_widget_set_visible (GTK_WIDGET (self->message), *text != '\0');
}

static guint
count_things (const Project *project)
{
    guint count = 0;

    for (guint i = 0; i < project_n_levels (project); i++)
        count += project_level (project, i)->objects->len;
    return count;
}

static void
show_losses (ShapeDialog *self)
{
    const guint n_cut = project_count_cut (self->draft, number_in (self->width),
                                           number_in (self->height), find_offset (self));
    const guint n_removed =
        count_things (editor_project (self->editor)) - count_things (self->draft);
    g_autoptr (GString) text = g_string_new (NULL);

    if (n_cut > 0)
        g_string_append_printf (text,
                                ngettext ("%u filled cell or thing will be cut off.\n",
                                          "%u filled cells or things will be cut off.\n", n_cut),
                                n_cut);
    if (n_removed > 0)
        g_string_append_printf (text,
                                ngettext ("%u thing will be removed with its type.",
                                          "%u things will be removed with their types.", n_removed),
                                n_removed);
    show_message (self, g_strchomp (text->str), "warning");
}

static gboolean
reshape_draft (ShapeDialog *self, const Shape *shape, Cell offset)
{
    g_autoptr (GError) error = NULL;
    const Game *game = game_with_shape (game_of (self->draft->schema), shape, &error);

    if (game && project_reshape (self->draft, &game->schema, offset, &error))
        return TRUE;
    show_message (self, error->message, "error");
    return FALSE;
}

static gboolean
settle (gpointer owner)
{
    ShapeDialog *self = owner;
    const Shape *shape = self->lists.shape;

    if (!reshape_draft (self, shape, (Cell){ 0, 0 }))
        return FALSE;
    gtk_widget_set_sensitive (self->add_class, shape->n_classes < SHAPE_MOST_CLASSES);
    gtk_widget_set_sensitive (self->add_type, shape->n_types < SHAPE_MOST_TYPES);
    show_losses (self);
    return TRUE;
}

static void
grid_changed_cb (ShapeDialog *self)
{
    const ShapePreset *presets;
    g_autofree Shape *shape = NULL;
    guint position = 0;

    if (self->is_filling)
        return;
    presets = self->draft->schema->limits->presets;
    shape = dup_chosen_shape (self);
    while (presets && presets[position].key && !shape_is_preset (shape, &presets[position]))
        position++;
    self->is_filling = TRUE;
    adw_combo_row_set_selected (self->preset_row, position);
    self->is_filling = FALSE;
    gtk_widget_set_sensitive (GTK_WIDGET (self->anchor_row),
                              shape->width != self->draft->schema->width ||
                                  shape->height != self->draft->schema->height);
    show_losses (self);
}

static void
show_grid (ShapeDialog *self, const Shape *shape)
{
    self->is_filling = TRUE;
    gtk_spin_button_set_value (self->width, shape->width);
    gtk_spin_button_set_value (self->height, shape->height);
    adw_combo_row_set_selected (self->mode_row, shape->mode);
    gtk_spin_button_set_value (self->tile_width, shape->tile_width);
    gtk_spin_button_set_value (self->tile_height, shape->tile_height);
    gtk_spin_button_set_value (self->n_tiles, shape->n_tiles);
    gtk_spin_button_set_value (self->across, shape->screens_across);
    self->is_filling = FALSE;
    grid_changed_cb (self);
}

static void
preset_chosen_cb (ShapeDialog *self)
{
    const ShapePreset *preset;
    g_autofree Shape *shape = NULL;

    if (self->is_filling)
        return;
    preset = self->draft->schema->limits->presets + adw_combo_row_get_selected (self->preset_row);
    if (!preset->key)
        return;
    shape = dup_chosen_shape (self);
    shape_apply_preset (shape, preset);
    show_grid (self, shape);
}

static void
add_class_cb (ShapeDialog *self)
{
    shape_lists_add_class (&self->lists);
}

static void
add_type_cb (ShapeDialog *self)
{
    shape_lists_add_type (&self->lists);
}

static void
apply_cb (ShapeDialog *self)
{
    g_autofree Shape *shape = NULL;
    Project *project, old;

    /* A spin button takes what was typed in it as it loses the focus. */
    gtk_root_set_focus (GTK_ROOT (self), NULL);
    shape = dup_chosen_shape (self);
    if (!reshape_draft (self, shape, find_offset (self)))
        return;
    project = editor_edit (self->editor);
    old = *project;
    *project = *self->draft;
    *self->draft = old;
    editor_commit (self->editor, editor_level_index (self->editor));
    gtk_window_close (GTK_WINDOW (self));
}

static void
offer_choices (ShapeDialog *self, const Schema *schema)
{
    const ShapeLimits *limits = schema->limits;

    for (const ShapePreset *preset = limits->presets; preset && preset->key; preset++) {
        g_autofree char *name =
            g_strdup_printf ("%s, %u × %u", _ (preset->name), preset->width, preset->height);

        gtk_string_list_append (self->presets, name);
    }
    gtk_string_list_append (self->presets, _ ("Your own"));
    for (ScreenMode mode = 0; mode < N_SCREEN_MODES; mode++)
        gtk_string_list_append (self->modes, _ (screen_modes[mode].name));
    gtk_spin_button_set_range (self->width, limits->least_width, limits->most_width);
    gtk_spin_button_set_range (self->height, limits->least_height, limits->most_height);
    /* As in schema_usual_offset(). */
    adw_combo_row_set_selected (self->anchor_row, limits->padding ? 1 : 0);
    gtk_widget_set_visible (GTK_WIDGET (self->preset_row), limits->presets != NULL);
    gtk_widget_set_visible (self->switcher, limits->is_free);
    gtk_widget_set_visible (self->across_row, limits->is_free);
    gtk_widget_set_visible (self->tiles_list, limits->is_free);
    if (!limits->is_free) {
        gtk_window_set_title (GTK_WINDOW (self), _ ("Level Size"));
        gtk_window_set_default_size (GTK_WINDOW (self), 440, 330);
    }
    widget_set_accessible_name (self, gtk_window_get_title (GTK_WINDOW (self)));
}

void
shape_dialog_show (GtkWindow *parent, Editor *editor, const char *page)
{
    ShapeDialog *self = g_object_new (shape_dialog_get_type (), "transient-for", parent, NULL);
    const Schema *schema = editor_project (editor)->schema;

    self->editor = editor;
    self->draft = project_copy (editor_project (editor));
    self->lists =
        (ShapeLists){ schema_dup_shape (schema), self->classes, self->types, settle, self };
    offer_choices (self, schema);
    show_grid (self, self->lists.shape);
    shape_lists_fill (&self->lists);
    gtk_stack_set_visible_child_name (self->pages, page);
    gtk_window_present (GTK_WINDOW (self));
    gtk_widget_child_focus (GTK_WIDGET (self->pages), GTK_DIR_TAB_FORWARD);
}

static void
shape_dialog_dispose (GObject *object)
{
    TILESPOOL_SHAPE_DIALOG (object)->is_filling = TRUE;
    G_OBJECT_CLASS (shape_dialog_parent_class)->dispose (object);
}

static void
shape_dialog_finalize (GObject *object)
{
    project_free (TILESPOOL_SHAPE_DIALOG (object)->draft);
    g_free (TILESPOOL_SHAPE_DIALOG (object)->lists.shape);
    G_OBJECT_CLASS (shape_dialog_parent_class)->finalize (object);
}

static void
shape_dialog_class_init (ShapeDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    G_OBJECT_CLASS (class)->dispose = shape_dialog_dispose;
    G_OBJECT_CLASS (class)->finalize = shape_dialog_finalize;
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("shape-dialog.ui"));
    gtk_widget_class_bind_template_child (widget_class, ShapeDialog, pages);
    gtk_widget_class_bind_template_child (widget_class, ShapeDialog, switcher);
    gtk_widget_class_bind_template_child (widget_class, ShapeDialog, message);
    gtk_widget_class_bind_template_child (widget_class, ShapeDialog, preset_row);
    gtk_widget_class_bind_template_child (widget_class, ShapeDialog, presets);
    gtk_widget_class_bind_template_child (widget_class, ShapeDialog, width);
    gtk_widget_class_bind_template_child (widget_class, ShapeDialog, height);
    gtk_widget_class_bind_template_child (widget_class, ShapeDialog, anchor_row);
    gtk_widget_class_bind_template_child (widget_class, ShapeDialog, across_row);
    gtk_widget_class_bind_template_child (widget_class, ShapeDialog, across);
    gtk_widget_class_bind_template_child (widget_class, ShapeDialog, tiles_list);
    gtk_widget_class_bind_template_child (widget_class, ShapeDialog, mode_row);
    gtk_widget_class_bind_template_child (widget_class, ShapeDialog, modes);
    gtk_widget_class_bind_template_child (widget_class, ShapeDialog, tile_width);
    gtk_widget_class_bind_template_child (widget_class, ShapeDialog, tile_height);
    gtk_widget_class_bind_template_child (widget_class, ShapeDialog, n_tiles);
    gtk_widget_class_bind_template_child (widget_class, ShapeDialog, classes);
    gtk_widget_class_bind_template_child (widget_class, ShapeDialog, add_class);
    gtk_widget_class_bind_template_child (widget_class, ShapeDialog, types);
    gtk_widget_class_bind_template_child (widget_class, ShapeDialog, add_type);
    gtk_widget_class_bind_template_callback (widget_class, grid_changed_cb);
    gtk_widget_class_bind_template_callback (widget_class, preset_chosen_cb);
    gtk_widget_class_bind_template_callback (widget_class, add_class_cb);
    gtk_widget_class_bind_template_callback (widget_class, add_type_cb);
    gtk_widget_class_bind_template_callback (widget_class, apply_cb);
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
shape_dialog_init (ShapeDialog *self)
{
    self->is_filling = TRUE;
    gtk_widget_init_template (GTK_WIDGET (self));
    gtk_spin_button_set_range (self->tile_width, 1, SHAPE_MOST_TILE_CHARACTERS);
    gtk_spin_button_set_range (self->tile_height, 1, SHAPE_MOST_TILE_CHARACTERS);
    gtk_spin_button_set_range (self->n_tiles, SHAPE_LEAST_TILES, SHAPE_MOST_TILES);
    gtk_spin_button_set_range (self->across, 0, SHAPE_MOST_SCREENS_ACROSS);
    combo_row_show_whole_items (self->preset_row);
    combo_row_show_whole_items (self->mode_row);
}
