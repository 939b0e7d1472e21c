#include "app/dialogs/memory-view.h"

#include "app/parts/worker.h"
#include "link/link.h"

#include <glib/gi18n-lib.h>

#define MOST_CODECS 8
#define NUMBER_CHARACTERS 6
#define SEPARATOR "\t"

struct _MemoryView {
    Pane parent_instance;
    GtkSpinner *spinner;
    AdwBin *machines;
    AdwBin *level_heading;
    GtkStringList *levels; /* each is a row's texts, with SEPARATORs between */
    Worker *worker;
};

G_DEFINE_FINAL_TYPE (MemoryView, memory_view, pane_get_type ())

typedef struct {
    Budget budgets[N_TARGETS];
    char *loading_time;  /* NULL unless there can be a tape */
    GArray *level_sizes; /* on the editor's machine */
} Column;

typedef struct {
    Project *project;
    TargetId target;
    const Codec *chosen[N_TARGETS];
    Column columns[MOST_CODECS];
    guint n_columns;
} Survey;

static void
survey_run (gpointer data)
{
    Survey *survey = data;

    for (const Codec *const *codec = game_of (survey->project->schema)->codecs; *codec; codec++) {
        Column *column = &survey->columns[survey->n_columns++];
        const ExportOptions options = { .codec = *codec };

        g_assert (survey->n_columns <= MOST_CODECS);
        column->level_sizes = g_array_new (FALSE, FALSE, sizeof (gsize));
        for (TargetId target = 0; target < N_TARGETS; target++)
            column->budgets[target] =
                link_measure (survey->project, target, &options,
                              target == survey->target ? column->level_sizes : NULL);
        column->loading_time = link_dup_loading_time (survey->project, &options);
    }
    for (TargetId target = 0; target < N_TARGETS; target++)
        survey->chosen[target] = link_budget (survey->project, target, NULL, NULL).codec;
}

static void
survey_free (gpointer data)
{
    Survey *survey = data;

    for (guint i = 0; i < survey->n_columns; i++) {
        g_free (survey->columns[i].loading_time);
        g_array_unref (survey->columns[i].level_sizes);
    }
    project_free (survey->project);
    g_free (survey);
}

static GtkWidget *
name_label_new (const char *text)
{
    return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE,
                         "single-line-mode", TRUE, NULL);
}

static GtkWidget *
number_label_new (const char *text)
{
    GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0, "width-chars",
                                     NUMBER_CHARACTERS, NULL);

    gtk_widget_add_css_class (label, "numeric");
    return label;
}

enum {
    ROW_CODEC,
    ROW_ENGINE,
    ROW_PARTS,
    FIRST_PART_ROW,
    ROW_ART = FIRST_PART_ROW + ENGINE_MAX_PARTS,
    ROW_TEXT,
    ROW_SOUND,
    ROW_WORLD,
    ROW_TABLES,
    ROW_LEVELS,
    ROW_FREE,
    ROW_AY,
    ROW_FITTING,
    ROW_TAPE,
    FIRST_REGION_ROW,
    N_ROWS = FIRST_REGION_ROW + ENGINE_MAX_REGIONS
};

static char *
dup_number (const Column *column, TargetId target, int row)
{
    const Budget *budget = &column->budgets[target];
    const gsize sound = target_get (target)->is_tape ? 0 : budget->sound;
    gssize numbers[N_ROWS] = {
        [ROW_ENGINE] = (gssize) (budget->engine - budget->art - budget->text - sound),
        [ROW_ART] = (gssize) budget->art,
        [ROW_TEXT] = (gssize) budget->text,
        [ROW_SOUND] = (gssize) sound,
        [ROW_AY] = (gssize) budget->sound,
        [ROW_WORLD] = (gssize) budget->world,
        [ROW_TABLES] = (gssize) (budget->tables - budget->world),
        [ROW_LEVELS] = (gssize) (budget->levels - budget->tables),
        [ROW_FREE] = (gssize) (budget->capacity - budget->engine - budget->levels),
        [ROW_FITTING] = budget->n_fitting,
    };

    for (guint i = 0; i < ENGINE_MAX_PARTS; i++) {
        numbers[FIRST_PART_ROW + i] = budget->parts[i];
        numbers[ROW_PARTS] += budget->parts[i];
    }
    numbers[ROW_ENGINE] -= numbers[ROW_PARTS];
    for (guint i = 0; i < ENGINE_MAX_REGIONS; i++)
        numbers[FIRST_REGION_ROW + i] = budget->regions[i].limit - budget->regions[i].free;
    if (row == ROW_CODEC)
        return g_strdup (budget->codec->key);
    if (row == ROW_TAPE)
        return g_strdup (column->loading_time ? column->loading_time : "—");
    return g_strdup_printf (numbers[row] < 0 ? "−%'zd" : "%'zd", ABS (numbers[row]));
}

static gboolean
is_part_row (int row)
{
    return row >= FIRST_PART_ROW && row < ROW_ART;
}

static gboolean
is_detail (int row)
{
    return is_part_row (row) || row >= FIRST_REGION_ROW;
}

/* Parts go by their keys, as in the report of tilespool-cli check. */
static void
name_used_parts (const Survey *survey, TargetId target, const char **names)
{
    const Part *parts = game_engine (survey->project, target)->parts;

    for (guint column = 0; column < survey->n_columns; column++)
        for (guint i = 0; i < ENGINE_MAX_PARTS; i++)
            if (survey->columns[column].budgets[target].parts[i])
                names[i] = parts[i].kind->key;
}

/* Returns the row after its last. */
static int
add_machine (GtkGrid *grid, int top, const Survey *survey, TargetId target)
{
    const Budget *first = &survey->columns->budgets[target];
    const Region *regions = first->regions;
    const char *names[N_ROWS] = {
        target_get (target)->name,
        _ ("Engine and decoder"),
        _ ("Optional parts"),
        [ROW_ART] = _ ("Art and title"),
        first->text ? _ ("Packed text") : NULL,
        target_get (target)->is_tape ? NULL : _ ("Tunes and effects"),
        first->world ? _ ("Room table and scripts") : NULL,
        _ ("Tables and index"),
        _ ("Levels"),
        _ ("Free"),
        target_get (target)->is_tape ? _ ("Needed for AY sound") : NULL,
        _ ("Levels that fit"),
        target_get (target)->is_tape ? _ ("Tape loads in") : NULL,
    };

    name_used_parts (survey, target, names + FIRST_PART_ROW);
    for (guint i = 0; i < ENGINE_MAX_REGIONS && regions[i].key; i++)
        names[FIRST_REGION_ROW + i] = _ (regions[i].name);
    for (int row = 0; row < N_ROWS; row++) {
        GtkWidget *name;

        if (!names[row])
            continue;
        name = name_label_new (names[row]);
        widget_set_css_class (name, "dim-label", is_detail (row));
        gtk_widget_set_margin_start (name, is_part_row (row) ? 12 : 0);
        widget_set_css_class (name, "title-4", row == ROW_CODEC);
        gtk_widget_set_margin_top (name, row == ROW_CODEC && top > 0 ? 18 : 0);
        gtk_grid_attach (grid, name, 0, top, 1, 1);
        for (guint i = 0; i < survey->n_columns; i++) {
            const Budget *budget = &survey->columns[i].budgets[target];
            gboolean is_bad = budget->n_fitting < project_n_levels (survey->project) &&
                              (row == ROW_FREE || row == ROW_FITTING);
            g_autofree char *text = dup_number (&survey->columns[i], target, row);
            GtkWidget *label = number_label_new (text);

            widget_set_css_class (label, "heading", budget->codec == survey->chosen[target]);
            widget_set_css_class (label, "accent",
                                  budget->codec == survey->chosen[target] && !is_bad);
            widget_set_css_class (label, "error", is_bad);
            widget_set_css_class (label, "dim-label", is_detail (row));
            gtk_widget_set_valign (label, GTK_ALIGN_END);
            gtk_grid_attach (grid, label, (int) i + 1, top, 1, 1);
        }
        top++;
    }
    return top;
}

static GtkWidget *
level_row_new (const char *texts)
{
    g_auto (GStrv) cells = g_strsplit (texts, SEPARATOR, -1);
    GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *name = name_label_new (cells[0]);

    gtk_label_set_ellipsize (GTK_LABEL (name), PANGO_ELLIPSIZE_END);
    gtk_box_append (GTK_BOX (row), name);
    for (char **cell = cells + 1; *cell; cell++)
        gtk_box_append (GTK_BOX (row), number_label_new (*cell));
    return row;
}

static void
bind_level_cb (GtkListItemFactory *factory, GtkListItem *item)
{
    const char *texts = gtk_string_object_get_string (gtk_list_item_get_item (item));
    GtkWidget *row = level_row_new (texts);

    gtk_list_item_set_activatable (item, FALSE);
    gtk_list_item_set_child (item, row);
    if (gtk_widget_get_parent (row))
        widget_set_accessible_name (gtk_widget_get_parent (row), texts);
}

static char *
dup_level_texts (const Survey *survey, guint index)
{
    g_autofree char *name = g_strdup (project_level (survey->project, index)->name);
    GString *texts = g_string_new (NULL);

    g_string_printf (texts, "%u  %s", index + 1, g_strdelimit (name, SEPARATOR, ' '));
    for (guint i = 0; i < survey->n_columns; i++)
        g_string_append_printf (texts, SEPARATOR "%'zu",
                                g_array_index (survey->columns[i].level_sizes, gsize, index));
    return g_string_free (texts, FALSE);
}

/* Replaces only the rows that have changed, so that the list keeps its scroll position. */
static void
show_levels (MemoryView *self, const Survey *survey)
{
    guint n_levels = project_n_levels (survey->project);
    guint n_rows = g_list_model_get_n_items (G_LIST_MODEL (self->levels));
    g_autoptr (GString) heading = g_string_new (_ ("Level"));

    for (guint i = 0; i < survey->n_columns; i++)
        g_string_append_printf (heading, SEPARATOR "%s", survey->columns[i].budgets[0].codec->key);
    adw_bin_set_child (self->level_heading, level_row_new (heading->str));
    if (n_rows > n_levels)
        gtk_string_list_splice (self->levels, n_levels, n_rows - n_levels, NULL);
    for (guint i = 0; i < n_levels; i++) {
        g_autofree char *texts = dup_level_texts (survey, i);

        if (i >= n_rows || !g_str_equal (texts, gtk_string_list_get_string (self->levels, i)))
            gtk_string_list_splice (self->levels, i, i < n_rows, (const char *[]){ texts, NULL });
    }
}

static void
survey_finish (gpointer owner, gpointer survey)
{
    MemoryView *self = owner;
    GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 18, "row-spacing", 5, NULL);
    int top = 0;

    for (TargetId target = 0; target < N_TARGETS; target++)
        top = add_machine (grid, top, survey, target);
    adw_bin_set_child (self->machines, GTK_WIDGET (grid));
    show_levels (self, survey);
    gtk_spinner_set_spinning (self->spinner, worker_has_waiting_job (self->worker));
}

static void
memory_view_update (Pane *pane, EditorChange change)
{
    MemoryView *self = TILESPOOL_MEMORY_VIEW (pane);
    Survey survey = { project_copy (editor_project (pane_editor (self))),
                      editor_target (pane_editor (self)) };

    gtk_spinner_start (self->spinner);
    worker_submit (self->worker, g_memdup2 (&survey, sizeof survey));
}

void
memory_view_show (GtkWindow *parent, Editor *editor)
{
    GtkWidget *view = g_object_new (memory_view_get_type (), "editor", editor, NULL);

    gtk_window_present (g_object_new (ADW_TYPE_WINDOW, "title", _ ("Memory"), "transient-for",
                                      parent, "destroy-with-parent", TRUE, "default-width", 980,
                                      "default-height", 700, "content", view, NULL));
}

static void
memory_view_dispose (GObject *object)
{
    g_clear_pointer (&TILESPOOL_MEMORY_VIEW (object)->worker, worker_free);
    G_OBJECT_CLASS (memory_view_parent_class)->dispose (object);
}

static void
memory_view_class_init (MemoryViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    TILESPOOL_PANE_CLASS (class)->watches = CHANGE_PROJECT | CHANGE_MACHINE;
    TILESPOOL_PANE_CLASS (class)->unhurried = TRUE;
    TILESPOOL_PANE_CLASS (class)->update = memory_view_update;
    G_OBJECT_CLASS (class)->dispose = memory_view_dispose;
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("memory-view.ui"));
    gtk_widget_class_bind_template_child (widget_class, MemoryView, spinner);
    gtk_widget_class_bind_template_child (widget_class, MemoryView, machines);
    gtk_widget_class_bind_template_child (widget_class, MemoryView, level_heading);
    gtk_widget_class_bind_template_child (widget_class, MemoryView, levels);
    gtk_widget_class_bind_template_callback (widget_class, bind_level_cb);
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
memory_view_init (MemoryView *self)
{
    static const JobKind survey_kind = { survey_run, survey_finish, survey_free };

    self->worker = worker_new (&survey_kind, self);
    gtk_widget_init_template (GTK_WIDGET (self));
}
