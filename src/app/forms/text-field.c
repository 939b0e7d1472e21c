#include "app/forms/text-field.h"

#include "app/parts/pixels.h"
#include "games/words/stories.h"
#include "games/words/text-picture.h"
#include "project/shape.h"

#include <glib/gi18n-lib.h>

#define PAGE_WIDTH 256 /* the ZX81's screen, pixel for pixel */

struct _TextField {
    Pane parent_instance;
    GtkWidget *view;
    GtkTextBuffer *buffer;
    GtkWidget *preview;
    GtkBox *machines;
    GtkWidget *pager;
    GtkLabel *page_label;
    GtkDrawingArea *areas[N_STOCK_ART_SETS];
    GPtrArray *pages[N_STOCK_ART_SETS]; /* of TextPicture; NULL without a record to show */
    guint page;
    guint looks_version; /* that the pages were drawn with */
    Id id;
    guint property;
    gboolean is_updating;
    gboolean is_typing;
};

G_DEFINE_FINAL_TYPE (TextField, text_field, pane_get_type ())

static guint
count_pages (TextField *self)
{
    return self->pages[0] ? self->pages[0]->len : 0;
}

static void
draw_page (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer art)
{
    TextField *self =
        TILESPOOL_TEXT_FIELD (gtk_widget_get_ancestor (GTK_WIDGET (area), text_field_get_type ()));
    TextPicture *page = self->pages[GPOINTER_TO_UINT (art)]->pdata[self->page];
    g_autoptr (cairo_surface_t) native = cairo_image_surface_create_for_data (
        (guint8 *) page->pixels, CAIRO_FORMAT_RGB24, (int) page->width, (int) page->height,
        (int) (page->width * sizeof *page->pixels));
    g_autoptr (cairo_surface_t) stretched =
        pixels_stretch (native, width, height, gtk_widget_get_scale_factor (GTK_WIDGET (area)));

    cairo_set_source_surface (cr, stretched, 0, 0);
    cairo_paint (cr);
}

/* Each line of a page keeps a line of the screen to itself, so that the letters stay sharp. */
static void
show_page (TextField *self, guint page)
{
    const guint n_pages = count_pages (self);
    g_autofree char *text = NULL;

    gtk_widget_set_visible (self->preview, n_pages > 0);
    if (n_pages == 0)
        return;
    self->page = MIN (page, n_pages - 1);
    text = g_strdup_printf (_ ("Page %u of %u"), self->page + 1, n_pages);
    gtk_label_set_label (self->page_label, text);
    gtk_widget_set_visible (self->pager, n_pages > 1);
    for (ArtSet art = 0; art < N_STOCK_ART_SETS; art++) {
        const TextPicture *picture = self->pages[art]->pdata[self->page];

        gtk_drawing_area_set_content_height (self->areas[art], (int) picture->height);
        gtk_widget_queue_draw (GTK_WIDGET (self->areas[art]));
    }
}

static void
turn_page (GtkWidget *widget, const char *action, GVariant *step)
{
    TextField *self = TILESPOOL_TEXT_FIELD (widget);
    const guint n_pages = MAX (count_pages (self), 1);

    show_page (self, (self->page + n_pages + g_variant_get_int32 (step)) % n_pages);
}

static void
draw_pages (TextField *self, const Record *record)
{
    const Project *project = editor_project (pane_editor (self));

    self->looks_version = editor_looks_version (pane_editor (self));
    if (schema_is_free (project->schema)) /* the designer's own program shows a map's words */
        return;
    for (ArtSet art = 0; art < N_STOCK_ART_SETS; art++) {
        g_clear_pointer (&self->pages[art], g_ptr_array_unref);
        self->pages[art] =
            record->kind == &story_kind
                ? text_picture_story (project, record, art)
                : text_picture_speech (project, record->values[self->property].text,
                                       record->kind->properties[self->property].is_question, art);
    }
}

static char *
dup_text (TextField *self)
{
    char *text;

    g_object_get (self->buffer, "text", &text, NULL);
    return text;
}

static gboolean
types_at_end (TextField *self)
{
    GtkTextIter cursor;

    gtk_text_buffer_get_iter_at_mark (self->buffer, &cursor,
                                      gtk_text_buffer_get_insert (self->buffer));
    return self->is_typing && gtk_text_iter_is_end (&cursor);
}

void
text_field_show (TextField *self, const Record *record)
{
    g_autofree char *shown = dup_text (self);
    const gboolean is_another = record->id != self->id;
    const gboolean differs = !g_str_equal (shown, record->values[self->property].text);

    if (!is_another && !differs && !self->is_typing &&
        self->looks_version == editor_looks_version (pane_editor (self)))
        return;
    self->id = record->id;
    self->is_updating = TRUE;
    if (differs)
        gtk_text_buffer_set_text (self->buffer, record->values[self->property].text, -1);
    self->is_updating = FALSE;
    draw_pages (self, record);
    if (types_at_end (self))
        show_page (self, G_MAXUINT);
    else
        show_page (self, is_another ? 0 : self->page);
}

static void
text_changed_cb (TextField *self)
{
    Editor *editor = pane_editor (self);
    g_autofree char *text = dup_text (self);

    if (self->is_updating || !project_find_record (editor_project (editor), self->id, NULL))
        return;
    record_set_text (project_edit_record (editor_edit (editor), self->id), self->property, text);
    self->is_typing = TRUE;
    editor_commit_typing (editor, self->id, self->property);
    self->is_typing = FALSE;
    widget_reveal_soon (GTK_WIDGET (self));
}

static void
add_machine (TextField *self, ArtSet art)
{
    const char *machine = target_get (target_for_art (art))->name;
    GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));

    self->areas[art] = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", PAGE_WIDTH, "halign",
                                     GTK_ALIGN_START, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                                     "css-classes", (const char *[]){ "thumbnail", NULL }, NULL);
    gtk_drawing_area_set_draw_func (self->areas[art], draw_page, GUINT_TO_POINTER (art), NULL);
    widget_set_accessible_name (self->areas[art], machine);
    gtk_box_append (box,
                    g_object_new (GTK_TYPE_LABEL, "label", machine, "xalign", 0.0, "css-classes",
                                  (const char *[]){ "caption", "dim-label", NULL }, NULL));
    gtk_box_append (box, GTK_WIDGET (self->areas[art]));
    gtk_box_append (self->machines, GTK_WIDGET (box));
}

/* A collection's form is wide enough for the machines to stand side by side. */
TextField *
text_field_new (Editor *editor, const RecordKind *kind, guint property)
{
    TextField *self = g_object_new (text_field_get_type (), "editor", editor, NULL);

    self->property = property;
    widget_set_accessible_name (self->view, _ (kind->properties[property].name));
    if (kind->plural)
        gtk_orientable_set_orientation (GTK_ORIENTABLE (self->machines),
                                        GTK_ORIENTATION_HORIZONTAL);
    for (ArtSet art = 0; art < N_STOCK_ART_SETS; art++)
        add_machine (self, art);
    return self;
}

static gboolean
text_field_grab_focus (GtkWidget *widget)
{
    return gtk_widget_grab_focus (TILESPOOL_TEXT_FIELD (widget)->view);
}

static void
text_field_finalize (GObject *object)
{
    for (ArtSet art = 0; art < N_STOCK_ART_SETS; art++)
        g_clear_pointer (&TILESPOOL_TEXT_FIELD (object)->pages[art], g_ptr_array_unref);
    G_OBJECT_CLASS (text_field_parent_class)->finalize (object);
}

static void
text_field_class_init (TextFieldClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    G_OBJECT_CLASS (class)->finalize = text_field_finalize;
    widget_class->grab_focus = text_field_grab_focus;
    gtk_widget_class_install_action (widget_class, "text.turn-page", "i", turn_page);
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("text-field.ui"));
    gtk_widget_class_bind_template_child (widget_class, TextField, view);
    gtk_widget_class_bind_template_child (widget_class, TextField, buffer);
    gtk_widget_class_bind_template_child (widget_class, TextField, preview);
    gtk_widget_class_bind_template_child (widget_class, TextField, machines);
    gtk_widget_class_bind_template_child (widget_class, TextField, pager);
    gtk_widget_class_bind_template_child (widget_class, TextField, page_label);
    gtk_widget_class_bind_template_callback (widget_class, text_changed_cb);
}

static void
text_field_init (TextField *self)
{
    gtk_widget_init_template (GTK_WIDGET (self));
}
