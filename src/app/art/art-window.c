#include "app/art/art-window.h"

#include "app/art/art-canvas.h"
#include "app/art/art-palette.h"
#include "app/art/sheet-list.h"
#include "app/files/import-dialog.h"
#include "app/pictures/sheet-view.h"
#include "app/preview/add-ons-button.h"
#include "app/prompts/file-chooser.h"
#include "games/art/art-conversion.h"
#include "games/art/art-edit.h"
#include "games/art/pixel-art.h"
#include "project/tilesets.h"

#include <glib/gi18n-lib.h>

#define VIEW_HEIGHT 144
#define VIEW_HEIGHT_OVER_CHARACTERS 96 /* which leaves room for all of them */

#define WIDTH_WITH_PREVIEW 1212

struct _ArtWindow {
    CompanionWindow parent_instance;
    GtkBox *machines;
    GtkWidget *add_ons;
    AdwBin *sheets;
    GtkWidget *tools;
    GtkWidget *text_tool;
    GtkScrolledWindow *view;
    GtkWidget *frames;
    GtkLabel *place;
    GtkLabel *origin;
    GtkLabel *hint;
    GtkLabel *glyphs;
    GtkButton *follow;
    GtkWidget *revert;
    SheetView *animation;
    AdwBin *palette;
    PictureView *game;
    SheetList *list;
    ArtCanvas *canvas;
    ArtEditor *editor;
    guint8 *copied; /* a frame */
    SheetKind copied_kind;
};

G_DEFINE_FINAL_TYPE (ArtWindow, art_window, companion_window_get_type ())

static void
edit_frame (GtkWidget *widget, const char *action, GVariant *target)
{
    ArtWindow *self = TILESPOOL_ART_WINDOW (widget);
    Drawing drawing = art_editor_edit (self->editor);
    Cell step;

    if (g_str_equal (action, "art.flip")) {
        drawing_flip (&drawing, g_variant_get_boolean (target));
    } else if (g_str_equal (action, "art.shift")) {
        g_variant_get (target, "(ii)", &step.x, &step.y);
        drawing_shift (&drawing, step);
    } else if (g_str_equal (action, "art.paste")) {
        memcpy (drawing.values, self->copied, sheet_frame_size (drawing.kind));
    } else {
        drawing_clear (&drawing, art_find_blank (editor_project (art_editor_editor (self->editor)),
                                                 art_editor_sheet (self->editor)));
    }
    art_editor_commit (self->editor);
}

static void
enable_paste (ArtWindow *self)
{
    const SheetKind *kind = art_editor_kind (self->editor), *copied = &self->copied_kind;

    gtk_widget_action_set_enabled (GTK_WIDGET (self), "art.paste",
                                   self->copied && copied->width == kind->width &&
                                       copied->height == kind->height &&
                                       copied->value_mask == kind->value_mask);
}

static void
copy_frame (GtkWidget *widget, const char *action, GVariant *target)
{
    ArtWindow *self = TILESPOOL_ART_WINDOW (widget);
    Drawing drawing = art_editor_drawing (self->editor, art_editor_frame (self->editor));

    g_free (self->copied);
    self->copied = g_memdup2 (drawing.values, sheet_frame_size (drawing.kind));
    self->copied_kind = *drawing.kind;
    enable_paste (self);
}

static void
change_origin (GtkWidget *widget, const char *action, GVariant *target)
{
    art_editor_apply (TILESPOOL_ART_WINDOW (widget)->editor,
                      g_str_equal (action, "art.follow") ? art_edit_follow : art_edit_revert);
}

static const Schema *
schema_of (ArtWindow *self)
{
    return editor_project (art_editor_editor (self->editor))->schema;
}

/* Pixel art for add-ons gets a picture by way of the sheet that it follows. */
static void
picture_chosen_cb (gpointer window, const char *path)
{
    const SheetKind *kind = art_editor_kind (TILESPOOL_ART_WINDOW (window)->editor);
    const Schema *schema = schema_of (window);

    if (kind->medium == MEDIUM_CHROMA)
        kind = schema_sheet (schema, pixel_art_find_source (schema, kind));
    import_dialog_show (window, companion_window_main (window), (const char *const[]){ path, NULL },
                        (ImportWish){ .sheet = kind->key });
}

static void
import_picture (GtkWidget *widget, const char *action, GVariant *target)
{
    FileRequest request = { _ ("Import Picture"), _ ("Pictures and fonts"),
                            (const char *const[]){ "png", "fnt", "fn2", NULL },
                            document_path (main_window_document (companion_window_main (widget))) };

    file_chooser_show (widget, &request, picture_chosen_cb, widget);
}

static void
zoom (GtkWidget *widget, const char *action, GVariant *target)
{
    art_canvas_zoom (TILESPOOL_ART_WINDOW (widget)->canvas, g_variant_get_int32 (target));
}

static void
step_sheet (GtkWidget *widget, const char *action, GVariant *target)
{
    sheet_list_step (TILESPOOL_ART_WINDOW (widget)->list, g_variant_get_int32 (target));
}

static void
find_sheet (GtkWidget *widget, const char *action, GVariant *target)
{
    sheet_list_start_search (TILESPOOL_ART_WINDOW (widget)->list);
}

static void
focus_canvas (GtkWidget *widget, const char *action, GVariant *target)
{
    gtk_widget_grab_focus (GTK_WIDGET (TILESPOOL_ART_WINDOW (widget)->canvas));
}

static void
show_place (ArtWindow *self)
{
    const SheetKind *kind = art_editor_kind (self->editor);
    Cell cursor = art_editor_cursor (self->editor);
    g_autoptr (GString) text = g_string_new (NULL);

    if (kind->frame_names)
        g_string_printf (text, "%s · ", _ (kind->frame_names[art_editor_frame (self->editor)]));
    else if (kind->n_frames > 1)
        g_string_printf (text, _ ("Frame %u of %u · "), art_editor_frame (self->editor) + 1,
                         kind->n_frames);
    if (kind->medium == MEDIUM_COLOURS) {
        const Ink *ink = &kind->inks[cursor.x];
        g_autofree char *name = art_editor_dup_name (self->editor, ink->name, ink->owner);

        g_string_append (text, name);
    } else {
        g_string_append_printf (text, _ ("Column %d, row %d"), cursor.x + 1, cursor.y + 1);
    }
    if (kind->screen) {
        g_autofree char *size = dup_byte_count (
            kind->screen->packed_size (editor_project (art_editor_editor (self->editor))));

        g_string_append_printf (text, _ (" · %s packed"), size);
    }
    gtk_label_set_text (self->place, text->str);
}

/* The machine whose art the sheet can be derived from. */
static const char *
name_source (const Schema *schema, const SheetKind *kind)
{
    if (kind->medium == MEDIUM_CHROMA)
        return target_get (target_for_art (pixel_art_find_source (schema, kind).art))->name;
    return kind->twin ? target_get (target_for_art (kind->twin->id.art))->name : "";
}

static void
show_origin (ArtWindow *self)
{
    const Project *project = editor_project (art_editor_editor (self->editor));
    const SheetKind *kind = art_editor_kind (self->editor);
    SheetId id = art_editor_sheet (self->editor);
    SheetOrigin origin = art_edit_origin (project, id);
    const char *other = name_source (project->schema, kind);
    const gboolean is_chroma = kind->medium == MEDIUM_CHROMA;
    g_autofree char *follows = g_strdup_printf (_ ("Follows the %s"), other);
    g_autofree char *follow = g_strdup_printf (_ ("Follow the %s"), other);
    g_autofree char *derived = g_strdup_printf (_ ("Derived from the %s"), other);
    const char *const texts[] = {
        [ORIGIN_DEFAULT] = is_chroma      ? follows
                           : kind->screen ? _ ("Composed from the game’s title")
                                          : _ ("Default art"),
        [ORIGIN_DERIVED] = derived,
        [ORIGIN_EDITED] = _ ("Edited by hand"),
    };
    g_autofree char *scope = tileset_has_sheet (project->schema, id)
                                 ? editor_dup_tileset_scope (art_editor_editor (self->editor))
                                 : NULL;
    g_autofree char *text = g_strjoin (" · ", texts[origin], scope, NULL);

    gtk_label_set_text (self->origin, text);
    gtk_widget_action_set_enabled (GTK_WIDGET (self), "art.revert", origin != ORIGIN_DEFAULT);
    gtk_widget_set_tooltip_text (self->revert,
                                 is_chroma ? follow : _ ("Go Back to the Default Art"));
    gtk_button_set_label (self->follow, follow);
    gtk_widget_set_visible (GTK_WIDGET (self->follow), art_edit_can_follow (project, id));
}

static void
show_glyphs (ArtWindow *self)
{
    const Game *game = editor_game (art_editor_editor (self->editor));
    const Engine *engine = game_engine_for_art (game, art_editor_sheet (self->editor).art);
    gboolean applies = engine->glyph_set && art_editor_kind (self->editor)->group == GROUP_TILES;

    if (applies)
        label_show_glyph_count (self->glyphs, engine, art_editor_art (self->editor));
    gtk_widget_set_visible (GTK_WIDGET (self->glyphs), applies);
}

static const char *
find_hint (const Schema *schema, const SheetKind *kind)
{
    if (kind->medium != MEDIUM_CHROMA)
        return kind->screen ? _ (kind->screen->hint) : NULL;
    if (pixel_art_is_silhouette (schema, kind))
        return _ ("Each character of 8 by 8 pixels has one colour. A new colour replaces it.");
    return _ ("Each row of 8 pixels in a character has two colours. A third replaces one of them.");
}

static void
art_window_update (gpointer owner, ArtChange change)
{
    ArtWindow *self = owner;
    const SheetKind *kind = art_editor_kind (self->editor);
    GtkWidget *focus;

    show_place (self);
    if (change & ART_CHANGE_SHEET) {
        const char *hint = find_hint (schema_of (self), kind);

        gtk_widget_set_sensitive (self->tools, kind->medium != MEDIUM_COLOURS);
        gtk_widget_set_visible (self->frames, sheet_can_animate (kind));
        gtk_widget_set_visible (self->text_tool, art_editor_can_type (self->editor));
        gtk_widget_set_visible (GTK_WIDGET (self->animation),
                                kind->group == GROUP_TILES || sheet_is_figure (kind));
        gtk_drawing_area_set_content_height (
            GTK_DRAWING_AREA (self->animation),
            kind->medium == MEDIUM_CHARACTERS ? VIEW_HEIGHT_OVER_CHARACTERS : VIEW_HEIGHT);
        g_object_set (self->hint, "label", hint, "visible", hint != NULL, NULL);
        enable_paste (self);
    }
    if (change & ART_CHANGE_PROJECT) {
        show_origin (self);
        show_glyphs (self);
        sheet_view_show (self->animation, art_editor_editor (self->editor),
                         art_editor_sheet (self->editor));
    }
    /* The focus may have been in a part that the change took away. */
    focus = gtk_window_get_focus (owner);
    if (!focus || !gtk_widget_get_mapped (focus) || !gtk_widget_is_sensitive (focus) ||
        (change & ART_CHANGE_PEN && art_editor_pen (self->editor).tool == ART_TOOL_TEXT))
        gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
install_choices (ArtWindow *self, Editor *editor)
{
    g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
    g_autoptr (GPropertyAction) machine = g_property_action_new ("machine", editor, "machine");
    g_autoptr (GPropertyAction) tool = g_property_action_new ("tool", self->editor, "tool");
    g_autoptr (GPropertyAction) frames = g_property_action_new ("frames", self->editor, "frames");

    g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (machine));
    g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (tool));
    g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (frames));
    gtk_widget_insert_action_group (GTK_WIDGET (self), "choose", G_ACTION_GROUP (group));
    for (TargetId id = 0; id < N_TARGETS; id++) {
        const char *name = target_get (id)->name;
        GtkWidget *button = choice_button_new (name, "choose.machine", g_variant_new_int32 (id));

        gtk_button_set_label (GTK_BUTTON (button), name);
        gtk_box_append (self->machines, button);
    }
}

/* A window cannot choose its place, and this one is put over the main window's preview. So where
 * there is room it shows the preview itself. */
static void
show_preview (ArtWindow *self)
{
    MainWindow *parent = companion_window_main (self);

    if (gtk_widget_get_width (GTK_WIDGET (parent)) < WIDTH_WITH_PREVIEW)
        return;
    picture_view_follow (self->game, main_window_picture (parent));
    gtk_widget_set_visible (GTK_WIDGET (self->game), TRUE);
    g_object_set (self, "default-width", WIDTH_WITH_PREVIEW, NULL);
}

static void
art_window_start (CompanionWindow *window, Editor *editor)
{
    ArtWindow *self = TILESPOOL_ART_WINDOW (window);

    self->editor = art_editor_new (editor);
    self->list = sheet_list_new (self->editor);
    self->canvas = art_canvas_new (self->editor);
    install_choices (self, editor);
    show_preview (self);
    g_object_set (self->add_ons, "editor", editor, NULL);
    adw_bin_set_child (self->sheets, GTK_WIDGET (self->list));
    gtk_scrolled_window_set_child (self->view, GTK_WIDGET (self->canvas));
    gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (gtk_scrolled_window_get_child (self->view)),
                                      FALSE);
    adw_bin_set_child (self->palette, art_palette_new (self->editor));
    art_editor_watch (self->editor, self, art_window_update);
    gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->canvas));
}

static gboolean
art_window_is_mid_step (CompanionWindow *window)
{
    return art_editor_is_pressed (TILESPOOL_ART_WINDOW (window)->editor);
}

static void
art_window_end_step (CompanionWindow *window)
{
    art_editor_release (TILESPOOL_ART_WINDOW (window)->editor);
}

/* A tile without a definition is in the first sheet that is named after it, if any is. */
static void
show_sheet_of (ArtWindow *self, const Schema *schema, guint art, TileId id)
{
    const ArtKind *kind = schema->art[art];

    if (layer_kind_is_defined (&schema->layers[id.layer], id.tile)) {
        art_editor_show_sheet (self->editor, schema_sheet_of_tile (schema, art, id).sheet);
        return;
    }
    for (guint sheet = 0; sheet < kind->n_sheets; sheet++)
        if (kind->sheets[sheet].medium != MEDIUM_COLOURS &&
            g_str_has_prefix (kind->sheets[sheet].name,
                              schema->layers[id.layer].tiles[id.tile].name)) {
            art_editor_show_sheet (self->editor, sheet);
            return;
        }
}

void
art_window_present (MainWindow *parent)
{
    ArtWindow *self = companion_window_present (parent, art_window_get_type ());
    Editor *editor = main_window_editor (parent);
    const Stamp *stamp = editor_painter (editor)->stamp;

    if (stamp_is_one_tile (stamp))
        show_sheet_of (self, editor_project (editor)->schema, editor_shown_set (editor),
                       (TileId){ editor_layer (editor), stamp->tiles[0] });
}

void
art_window_present_sheet (MainWindow *parent, SheetId id)
{
    ArtWindow *self = companion_window_present (parent, art_window_get_type ());
    Editor *editor = main_window_editor (parent);

    g_object_set (editor, "machine", target_for_art (id.art), NULL);
    if (editor_shown_set (editor) != id.art)
        g_object_set (editor, "add-ons", id.art != editor_art (editor), NULL);
    art_editor_show_sheet (self->editor, id.sheet);
}

static void
art_window_finalize (GObject *object)
{
    ArtWindow *self = TILESPOOL_ART_WINDOW (object);

    g_object_unref (self->editor);
    g_free (self->copied);
    G_OBJECT_CLASS (art_window_parent_class)->finalize (object);
}

static void
art_window_class_init (ArtWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
    CompanionWindowClass *companion_class = TILESPOOL_COMPANION_WINDOW_CLASS (class);
    static const struct {
        const char *name;
        const char *target;
        GtkWidgetActionActivateFunc run;
    } actions[] = {
        { "art.step-sheet", "i", step_sheet },  { "art.flip", "b", edit_frame },
        { "art.shift", "(ii)", edit_frame },    { "art.paste", NULL, edit_frame },
        { "art.clear", NULL, edit_frame },      { "art.copy", NULL, copy_frame },
        { "art.find", NULL, find_sheet },       { "art.focus-canvas", NULL, focus_canvas },
        { "art.import", NULL, import_picture }, { "art.zoom", "i", zoom },
        { "art.follow", NULL, change_origin },  { "art.revert", NULL, change_origin },
    };

    G_OBJECT_CLASS (class)->finalize = art_window_finalize;
    companion_class->start = art_window_start;
    companion_class->is_mid_step = art_window_is_mid_step;
    companion_class->end_step = art_window_end_step;
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "art.find",
                                         NULL);
    g_type_ensure (add_ons_button_get_type ());
    g_type_ensure (sheet_view_get_type ());
    for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
        gtk_widget_class_install_action (widget_class, actions[i].name, actions[i].target,
                                         actions[i].run);
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("art-window.ui"));
    gtk_widget_class_bind_template_child (widget_class, ArtWindow, machines);
    gtk_widget_class_bind_template_child (widget_class, ArtWindow, add_ons);
    gtk_widget_class_bind_template_child (widget_class, ArtWindow, sheets);
    gtk_widget_class_bind_template_child (widget_class, ArtWindow, tools);
    gtk_widget_class_bind_template_child (widget_class, ArtWindow, text_tool);
    gtk_widget_class_bind_template_child (widget_class, ArtWindow, view);
    gtk_widget_class_bind_template_child (widget_class, ArtWindow, frames);
    gtk_widget_class_bind_template_child (widget_class, ArtWindow, place);
    gtk_widget_class_bind_template_child (widget_class, ArtWindow, origin);
    gtk_widget_class_bind_template_child (widget_class, ArtWindow, hint);
    gtk_widget_class_bind_template_child (widget_class, ArtWindow, glyphs);
    gtk_widget_class_bind_template_child (widget_class, ArtWindow, follow);
    gtk_widget_class_bind_template_child (widget_class, ArtWindow, revert);
    gtk_widget_class_bind_template_child (widget_class, ArtWindow, animation);
    gtk_widget_class_bind_template_child (widget_class, ArtWindow, palette);
    gtk_widget_class_bind_template_child (widget_class, ArtWindow, game);
}

static void
art_window_init (ArtWindow *self)
{
    gtk_widget_init_template (GTK_WIDGET (self));
}
