#include "app/collections/wording-page.h"

#include "games/words/wording.h"

#include <glib/gi18n-lib.h>

struct _WordingPage {
    Pane parent_instance;
    GtkLabel *description;
    GtkGrid *grid;
    const char *const *phrases;
    GPtrArray *entries; /* one for each phrase */
    gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (WordingPage, wording_page, pane_get_type ())

static void
entry_changed_cb (WordingPage *self, GtkEditable *entry)
{
    Editor *editor = pane_editor (self);
    guint index;

    if (self->is_updating || !g_ptr_array_find (self->entries, entry, &index))
        return;
    wording_change (editor_edit (editor), self->phrases[index], gtk_editable_get_text (entry));
    editor_commit_typing (editor, NO_ID, index);
}

static const Problem *
find_problem (WordingPage *self, const GPtrArray *changes, const char *phrase)
{
    for (guint i = 0; i < changes->len; i++) {
        const Record *change = changes->pdata[i];

        if (g_ascii_strcasecmp (change->name, phrase) == 0)
            return overview_record_problem (editor_overview (pane_editor (self)), change->id);
    }
    return NULL;
}

static void
show_problems (WordingPage *self)
{
    g_autoptr (GPtrArray) changes =
        project_list_collection (editor_project (pane_editor (self)), &wording_kind);

    for (guint i = 0; i < self->entries->len; i++) {
        const Problem *problem = find_problem (self, changes, self->phrases[i]);

        g_object_set (self->entries->pdata[i], "secondary-icon-name",
                      problem ? "dialog-warning-symbolic" : NULL, "tooltip-text",
                      problem ? problem->message : NULL, NULL);
        widget_set_css_class (self->entries->pdata[i], "warning", problem != NULL);
    }
}

/* A phrase that has not been changed shows as its field's placeholder. */
static void
wording_page_update (Pane *pane, EditorChange change)
{
    WordingPage *self = TILESPOOL_WORDING_PAGE (pane);

    self->is_updating = TRUE;
    for (guint i = 0; i < self->entries->len; i++) {
        const char *said = wording_say (editor_project (pane_editor (self)), self->phrases[i]);
        const char *text = said == self->phrases[i] ? "" : said;

        if (!g_str_equal (text, gtk_editable_get_text (self->entries->pdata[i])))
            gtk_editable_set_text (self->entries->pdata[i], text);
    }
    self->is_updating = FALSE;
    show_problems (self);
}

void
wording_page_show (WordingPage *self, const char *phrase)
{
    for (guint i = 0; i < self->entries->len; i++)
        if (g_ascii_strcasecmp (self->phrases[i], phrase) == 0)
            gtk_widget_grab_focus (self->entries->pdata[i]);
}

static void
add_phrase (WordingPage *self, const char *phrase)
{
    GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", phrase, "hexpand", TRUE,
                                     "enable-undo", FALSE, "truncate-multiline", TRUE, NULL);
    GtkWidget *label =
        g_object_new (GTK_TYPE_LABEL, "label", phrase, "xalign", 0.0, "wrap", TRUE, NULL);

    widget_set_accessible_name (entry, phrase);
    g_signal_connect_swapped (entry, "changed", G_CALLBACK (entry_changed_cb), self);
    gtk_grid_attach (self->grid, entry, 1, (int) self->entries->len, 1, 1);
    gtk_grid_attach (self->grid, label, 0, (int) self->entries->len, 1, 1);
    g_ptr_array_add (self->entries, entry);
}

GtkWidget *
wording_page_new (Editor *editor)
{
    WordingPage *self = g_object_new (wording_page_get_type (), NULL);

    self->phrases = editor_game (editor)->phrases;
    for (guint i = 0; self->phrases && self->phrases[i]; i++)
        add_phrase (self, self->phrases[i]);
    gtk_label_set_text (self->description, _ (wording_kind.description));
    g_object_set (self, "editor", editor, NULL);
    return GTK_WIDGET (self);
}

static void
wording_page_finalize (GObject *object)
{
    g_ptr_array_unref (TILESPOOL_WORDING_PAGE (object)->entries);
    G_OBJECT_CLASS (wording_page_parent_class)->finalize (object);
}

static void
wording_page_class_init (WordingPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    G_OBJECT_CLASS (class)->finalize = wording_page_finalize;
    TILESPOOL_PANE_CLASS (class)->watches = CHANGE_PROJECT | CHANGE_OVERVIEW;
    TILESPOOL_PANE_CLASS (class)->update = wording_page_update;
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("wording-page.ui"));
    gtk_widget_class_bind_template_child (widget_class, WordingPage, description);
    gtk_widget_class_bind_template_child (widget_class, WordingPage, grid);
}

static void
wording_page_init (WordingPage *self)
{
    self->entries = g_ptr_array_new ();
    gtk_widget_init_template (GTK_WIDGET (self));
}
