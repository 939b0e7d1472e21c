#include "app/dialogs/list-inspector.h"

#include "games/engines/viewer.h"
#include "machines/a5200/display-list.h"
#include "play/emulator.h"

#include <glib/gi18n-lib.h>

#define SETTLE_MILLISECONDS 100

struct _ListInspector {
    Pane parent_instance;
    AdwWindowTitle *heading;
    GtkLabel *list_summary;
    GtkLabel *rom_summary;
    AdwBin *table;
    guint refresh_source;
};

G_DEFINE_FINAL_TYPE (ListInspector, list_inspector, pane_get_type ())

static void
add_row (GtkGrid *grid, int row, const char *const *texts, const char *css_class)
{
    for (int column = 0; texts[column]; column++) {
        GtkWidget *label =
            g_object_new (GTK_TYPE_LABEL, "label", texts[column], "xalign", 0.0, NULL);

        if (css_class)
            gtk_widget_add_css_class (label, css_class);
        widget_set_css_class (label, "monospace", row > 0 && texts[column + 1]);
        gtk_grid_attach (grid, label, column, row, 1, 1);
    }
}

static char *
dup_bytes (const ListRun *run)
{
    if (run->n_bytes > 1)
        return g_strdup_printf ("%02X %02X %02X", run->bytes[0], run->bytes[1], run->bytes[2]);
    if (run->repeats > 1)
        return g_strdup_printf ("%02X × %u", run->bytes[0], run->repeats);
    return g_strdup_printf ("%02X", run->bytes[0]);
}

static void
add_run (GtkGrid *grid, int row, const ListRun *run)
{
    gboolean interrupts = run->bytes[0] & LIST_INTERRUPT;
    g_autofree char *address = g_strdup_printf ("$%04X", run->address);
    g_autofree char *bytes = dup_bytes (run);
    g_autofree char *meaning = list_run_dup_meaning (run);
    g_autofree char *marked = g_strdup_printf (_ ("%s, then interrupt"), meaning);
    g_autofree char *lines = run->n_lines > 1 ? g_strdup_printf ("%u–%u", run->first_line,
                                                                 run->first_line + run->n_lines - 1)
                                              : g_strdup_printf ("%u", run->first_line);

    add_row (grid, row,
             (const char *[]){ address, bytes, lines, interrupts ? marked : meaning, NULL },
             interrupts ? "accent" : NULL);
}

static void
show_list (ListInspector *self, const GArray *runs)
{
    GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 24, "row-spacing", 4, NULL);
    g_autofree char *size = dup_byte_count (display_list_size (runs));
    g_autofree char *summary = NULL;
    guint n_interrupts = 0;

    add_row (grid, 0,
             (const char *[]){ _ ("Address"), _ ("Bytes"), _ ("Lines"), _ ("Instruction"), NULL },
             "heading");
    for (guint i = 0; i < runs->len; i++) {
        const ListRun *run = &g_array_index (runs, ListRun, i);

        add_run (grid, (int) i + 1, run);
        n_interrupts += run->bytes[0] & LIST_INTERRUPT ? run->repeats : 0;
    }
    adw_bin_set_child (self->table, GTK_WIDGET (grid));
    summary = g_strdup_printf (
        ngettext ("%s in RAM, with %u interrupt", "%s in RAM, with %u interrupts", n_interrupts),
        size, n_interrupts);
    gtk_label_set_text (self->list_summary, summary);
}

static void
show_saving (ListInspector *self, const BandTables *tables, gsize list_size)
{
    guint n_markers,
        n_lists = tables->count_lists (editor_project (pane_editor (self)), &n_markers);
    gssize stored = (gssize) (n_lists * list_size),
           built = (gssize) (tables->builder_size + n_markers);
    g_autofree char *summary = g_strdup_printf (
        ngettext ("Storing the game’s %u list would take %zd bytes of ROM. The builder and the row "
                  "markers take %zd, which saves %zd.",
                  "Storing the game’s %u different lists would take %zd bytes of ROM. The builder "
                  "and the row markers take %zd, which saves %zd.",
                  n_lists),
        n_lists, stored, built, stored - built);

    gtk_label_set_text (self->rom_summary, summary);
}

static void
refresh (gpointer data)
{
    ListInspector *self = data;
    Editor *editor = pane_editor (self);
    TargetId target;
    const Engine *engine;
    const BandTables *tables;
    const guint8 *ram;
    gsize size;
    g_autoptr (Emulator) emulator = NULL;
    g_autoptr (GError) error = NULL;
    g_autoptr (GArray) runs = NULL;
    g_autofree char *title = NULL;

    self->refresh_source = 0;
    if (!editor_document (editor))
        return;
    target = target_for_art (editor_game (editor)->schema.bands->art);
    engine = game_engine (editor_project (editor), target);
    tables = engine->band_tables;
    title = dup_level_title (editor_level (editor), editor_level_index (editor));
    adw_window_title_set_subtitle (self->heading, title);
    emulator =
        emulator_new_preview (editor_project (editor), target, editor_level_index (editor), &error);
    if (!emulator) {
        gtk_label_set_text (self->list_summary, error->message);
        adw_bin_set_child (self->table, NULL);
        return;
    }
    ram = emulator->machine->ram (emulator->state, &size);
    runs =
        display_list_read (ram, size, tables ? tables->list_address : engine->viewer->list_address);
    show_list (self, runs);
    gtk_widget_set_visible (GTK_WIDGET (self->rom_summary), tables != NULL);
    if (tables)
        show_saving (self, tables, display_list_size (runs));
}

/* A refresh boots an emulator, so it waits for a pause in the painting. */
static void
list_inspector_update (Pane *pane, EditorChange change)
{
    ListInspector *self = TILESPOOL_LIST_INSPECTOR (pane);

    g_clear_handle_id (&self->refresh_source, g_source_remove);
    self->refresh_source = g_timeout_add_once (SETTLE_MILLISECONDS, refresh, self);
}

void
list_inspector_show (GtkWindow *parent, Editor *editor)
{
    GtkWidget *inspector = g_object_new (list_inspector_get_type (), "editor", editor, NULL);

    gtk_window_present (g_object_new (ADW_TYPE_WINDOW, "title", _ ("Display List"), "transient-for",
                                      parent, "destroy-with-parent", TRUE, "default-width", 560,
                                      "default-height", 520, "content", inspector, NULL));
}

static void
list_inspector_dispose (GObject *object)
{
    g_clear_handle_id (&TILESPOOL_LIST_INSPECTOR (object)->refresh_source, g_source_remove);
    G_OBJECT_CLASS (list_inspector_parent_class)->dispose (object);
}

static void
list_inspector_class_init (ListInspectorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    TILESPOOL_PANE_CLASS (class)->watches = CHANGE_PROJECT | CHANGE_LEVEL;
    TILESPOOL_PANE_CLASS (class)->update = list_inspector_update;
    G_OBJECT_CLASS (class)->dispose = list_inspector_dispose;
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("list-inspector.ui"));
    gtk_widget_class_bind_template_child (widget_class, ListInspector, heading);
    gtk_widget_class_bind_template_child (widget_class, ListInspector, list_summary);
    gtk_widget_class_bind_template_child (widget_class, ListInspector, rom_summary);
    gtk_widget_class_bind_template_child (widget_class, ListInspector, table);
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
list_inspector_init (ListInspector *self)
{
    gtk_widget_init_template (GTK_WIDGET (self));
}
