#include "app/panes/room-form.h"

#include "app/forms/reference-picker.h"
#include "app/forms/tune-fields.h"
#include "app/parts/property-control.h"
#include "games/room-edits.h"
#include "project/rooms.h"

#include <glib/gi18n-lib.h>

#define FIRST_ROOM_CHOICE LINK_ELSEWHERE /* the other kinds of link come first */
#define WIDEST_CHOICE 32

struct _RoomForm {
    Pane parent_instance;
    GtkBox *map_box;
    Picker *map; /* these two are NULL until the form is first shown */
    TuneFields *tunes;
    GtkWidget *spread_button;
    GtkBox *sides;
    AdwBin *properties;
    GtkStringList *destinations;
    GtkWidget *links[N_SIDES];
    GtkWidget *door_buttons[N_SIDES];
    GtkWidget *controls[ROOM_MAX_PROPERTIES];
    gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (RoomForm, room_form, pane_get_type ())

static void
choose_link (Project *project, guint index, Side side, guint choice)
{
    if (choice < FIRST_ROOM_CHOICE)
        project_edit_level (project, index)->room.links[side] = (RoomLink){ choice };
    else
        project_link_room (project, index, side,
                           project_level (project, choice - FIRST_ROOM_CHOICE)->room.place);
}

static void
control_changed_cb (GtkWidget *control, GParamSpec *spec, RoomForm *self)
{
    Editor *editor = pane_editor (self);
    guint index = editor_level_index (editor), value = property_control_get (control);

    if (self->is_updating)
        return;
    for (Side side = 0; side < N_SIDES; side++)
        if (control == self->links[side])
            choose_link (editor_edit (editor), index, side, value);
    for (guint i = 0; i < ROOM_MAX_PROPERTIES; i++)
        if (control == self->controls[i])
            project_edit_level (editor_edit (editor), index)->room.values[i] = value;
    editor_commit (editor, index);
}

static void
set_up_choice_cb (GtkListItemFactory *factory, GtkListItem *item)
{
    GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                     PANGO_ELLIPSIZE_END, "max-width-chars", WIDEST_CHOICE, NULL);
    GtkExpression *text = gtk_property_expression_new (
        GTK_TYPE_STRING_OBJECT, gtk_property_expression_new (GTK_TYPE_LIST_ITEM, NULL, "item"),
        "string");

    gtk_list_item_set_child (item, label);
    gtk_expression_bind (text, label, "label", item);
}

/* A long choice is cut short, and does not widen the form. */
static GtkWidget *
fit_control (GtkWidget *control, const char *name)
{
    g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

    g_signal_connect (factory, "setup", G_CALLBACK (set_up_choice_cb), NULL);
    if (GTK_IS_DROP_DOWN (control))
        gtk_drop_down_set_factory (GTK_DROP_DOWN (control), factory);
    widget_set_accessible_name (control, name);
    gtk_widget_set_hexpand (control, TRUE);
    return control;
}

static GtkWidget *
caption_new (const char *text)
{
    GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                     "margin-top", 6, NULL);

    gtk_widget_add_css_class (label, "caption-heading");
    return label;
}

static void
add_side (RoomForm *self, Side side)
{
    static const struct {
        const char *leads_to;
        const char *add_door;
    } words[N_SIDES] = {
        { N_ ("North leads to"), N_ ("Make a North Door") },
        { N_ ("East leads to"), N_ ("Make an East Door") },
        { N_ ("South leads to"), N_ ("Make a South Door") },
        { N_ ("West leads to"), N_ ("Make a West Door") },
    };
    GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
    GtkWidget *button = gtk_button_new_from_icon_name ("door-symbolic");

    self->links[side] = gtk_drop_down_new (g_object_ref (G_LIST_MODEL (self->destinations)), NULL);
    g_signal_connect (self->links[side], "notify::selected", G_CALLBACK (control_changed_cb), self);
    self->door_buttons[side] = button;
    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", side_key (side));
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.add-door");
    gtk_widget_set_tooltip_text (button, _ (words[side].add_door));
    widget_set_accessible_name (button, _ (words[side].add_door));
    gtk_widget_add_css_class (row, "linked");
    gtk_box_append (GTK_BOX (row), fit_control (self->links[side], _ (words[side].leads_to)));
    gtk_box_append (GTK_BOX (row), button);
    gtk_box_append (self->sides, caption_new (_ (words[side].leads_to)));
    gtk_box_append (self->sides, row);
}

static void
list_properties (RoomForm *self, const RoomKind *kind)
{
    GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);

    memset (self->controls, 0, sizeof self->controls);
    for (guint i = 0; i < kind->n_properties; i++) {
        const char *name = _ (kind->properties[i].name);

        self->controls[i] =
            property_control_new (&kind->properties[i], G_CALLBACK (control_changed_cb), self);
        gtk_box_append (GTK_BOX (box), caption_new (name));
        gtk_box_append (GTK_BOX (box), fit_control (self->controls[i], name));
    }
    adw_bin_set_child (self->properties, box);
}

/* Replaces items only from the first that differs, so that an open drop-down is not disturbed. */
static void
list_destinations (RoomForm *self, const Project *project)
{
    g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, g_free, TRUE);
    guint n_listed = g_list_model_get_n_items (G_LIST_MODEL (self->destinations)), n_same = 0;

    g_ptr_array_add (names, g_strdup (_ ("Its neighbour")));
    g_ptr_array_add (names, g_strdup (_ ("Nowhere")));
    for (guint i = 0; i < project_n_levels (project); i++)
        g_ptr_array_add (names, dup_level_title (project_level (project, i), i));
    while (
        n_same < MIN (n_listed, names->len) &&
        g_str_equal (gtk_string_list_get_string (self->destinations, n_same), names->pdata[n_same]))
        n_same++;
    gtk_string_list_splice (self->destinations, n_same, n_listed - n_same,
                            (const char **) names->pdata + n_same);
}

static guint
choice_of_link (const RoomMap *map, const Level *room, Side side)
{
    int beyond = room_map_follow (map, room, side);

    if (room->room.links[side].kind != LINK_ELSEWHERE)
        return room->room.links[side].kind;
    return beyond == NO_ROOM_INDEX ? LINK_NOWHERE : FIRST_ROOM_CHOICE + (guint) beyond;
}

/* The room's doors and open edges keep working. */
static void
put_on_map (gpointer self, Project *project, Id map)
{
    const Doorways *doorways = editor_game (pane_editor (self))->doorways;
    const Level *room = editor_level (pane_editor (self));
    guint joined_sides = 0;

    for (Side side = 0; side < N_SIDES; side++) {
        const Level *beyond = project_find_room_beyond (project, room, side);

        if (beyond && (doorways->has (project, room, side) ||
                       doorways->has_crossing (project, room, side, beyond)))
            joined_sides |= 1 << side;
    }
    project_put_room_on_map (project, editor_level_index (pane_editor (self)), map, joined_sides);
}

static void
spread_map_cb (RoomForm *self)
{
    Editor *editor = pane_editor (self);

    gtk_widget_grab_focus (GTK_WIDGET (self->map));
    project_spread_map (editor_edit (editor), editor_level_index (editor));
    editor_commit (editor, editor_level_index (editor));
}

static void
show_map (RoomForm *self, const Level *room)
{
    if (!self->map) {
        self->map = reference_picker_new (pane_editor (self), _ (named_maps.name), &named_maps,
                                          put_on_map, self);
        gtk_box_prepend (self->map_box, GTK_WIDGET (self->map));
        gtk_box_prepend (self->map_box, caption_new (_ (named_maps.name)));
        self->tunes = tune_fields_new (pane_editor (self));
        gtk_widget_set_margin_top (GTK_WIDGET (self->tunes), 6);
        gtk_box_append (self->sides, GTK_WIDGET (self->tunes));
    }
    tune_fields_show (self->tunes, room->id);
    reference_picker_show (self->map, room->room.map, NO_ID);
}

static void
show_room (RoomForm *self, const Project *project, guint index, gboolean is_another)
{
    g_autoptr (RoomMap) map = room_map_new (project);
    const Level *room = project_level (project, index);

    show_map (self, room);
    gtk_widget_set_visible (self->spread_button, project_room_borders_map (project, index));
    list_destinations (self, project);
    for (Side side = 0; side < N_SIDES; side++) {
        property_control_set (self->links[side], choice_of_link (map, room, side), is_another);
        gtk_widget_set_visible (self->door_buttons[side], !game_has_door (project, index, side));
    }
    for (guint i = 0; i < project->schema->rooms->n_properties; i++)
        property_control_set (self->controls[i], room->room.values[i], is_another);
}

static void
room_form_update (Pane *pane, EditorChange change)
{
    RoomForm *self = TILESPOOL_ROOM_FORM (pane);
    Editor *editor = pane_editor (self);

    if (!editor_has_rooms (editor))
        return;
    self->is_updating = TRUE;
    for (Side side = 0; side < N_SIDES && !self->links[side]; side++)
        add_side (self, side);
    if (change & CHANGE_DOCUMENT)
        list_properties (self, editor_project (editor)->schema->rooms);
    if (editor_view (editor)->map)
        show_room (self, editor_project (editor), editor_level_index (editor),
                   (change & CHANGE_LEVEL) != 0);
    self->is_updating = FALSE;
}

static void
room_form_class_init (RoomFormClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    TILESPOOL_PANE_CLASS (class)->watches = CHANGE_PROJECT | CHANGE_LEVEL | CHANGE_VIEW;
    TILESPOOL_PANE_CLASS (class)->update = room_form_update;
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("room-form.ui"));
    gtk_widget_class_bind_template_child (widget_class, RoomForm, sides);
    gtk_widget_class_bind_template_child (widget_class, RoomForm, map_box);
    gtk_widget_class_bind_template_child (widget_class, RoomForm, properties);
    gtk_widget_class_bind_template_child (widget_class, RoomForm, destinations);
    gtk_widget_class_bind_template_child (widget_class, RoomForm, spread_button);
    gtk_widget_class_bind_template_callback (widget_class, spread_map_cb);
}

static void
room_form_init (RoomForm *self)
{
    gtk_widget_init_template (GTK_WIDGET (self));
}
