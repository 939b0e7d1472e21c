#include "app/panes/level-row.h"

#include "app/pictures/portrait.h"
#include "app/pictures/size-marks.h"
#include "app/preview/verdict-card.h"
#include "project/bands.h"

#define MOST_WIDTH 140
#define N_STRETCHES 3
#define STRETCH_ROWS 16

struct _LevelRow {
    Pane parent_instance;
    GtkWidget *thumbnail;
    GtkLabel *title;
    GtkLabel *size;
    GtkImage *badge;
    guint index;
    Level *source; /* NULL until it has an index */
    Level *level;  /* as shown */
    guint looks_version;
    gboolean shows_size;
};

G_DEFINE_FINAL_TYPE (LevelRow, level_row, pane_get_type ())

static CellSize
find_cell_size (LevelRow *self)
{
    if (editor_has_tall_levels (pane_editor (self)))
        return cell_size_to_fit (pane_editor (self), self->level->width, 1,
                                 MOST_WIDTH / N_STRETCHES, MOST_WIDTH);
    return cell_size_to_fit (pane_editor (self), self->level->width, self->level->height,
                             MOST_WIDTH, MOST_WIDTH);
}

static int
count_shown_rows (LevelRow *self)
{
    return editor_has_tall_levels (pane_editor (self)) ? STRETCH_ROWS : (int) self->level->height;
}

/* A large map is shown by every so many of its cells. */
static Level *
ref_sample (const Level *level)
{
    const guint step = (MAX (level->width, level->height) - 1) / MOST_WIDTH + 1;
    Level *sample;

    if (step == 1 || level->schema->most_height)
        return level_ref (level);
    sample = level_new_block (level->schema, (level->width - 1) / step + 1,
                              (level->height - 1) / step + 1);
    sample->id = level->id;
    for (guint y = 0; y < sample->height; y++)
        for (guint x = 0; x < sample->width; x++)
            level_set (sample, 0, (Cell){ x, y },
                       level_get (level, 0, (Cell){ x * step, y * step }));
    for (guint i = 0; i < level->bands->len; i++) {
        Band band = g_array_index (level->bands, Band, i);

        band.row /= step;
        level_set_band (sample, band);
    }
    return sample;
}

/* A tall level shows its start, middle and end side by side. */
static void
draw_thumbnail (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    LevelRow *self = data;
    CellSize cell = find_cell_size (self);
    g_autoptr (TileSet) tiles = tile_set_new (pane_editor (self), cell, self->thumbnail);
    int n_stretches = editor_has_tall_levels (pane_editor (self)) ? N_STRETCHES : 1;
    int n_hidden = MAX ((int) self->level->height - count_shown_rows (self), 0);
    int spare = width - cell.width * (int) self->level->width;

    for (int i = 0; i < n_stretches; i++) {
        int n_below = n_hidden * i / (N_STRETCHES - 1);

        portraits_paint_level (tiles, cr, self->level, spare * i / (N_STRETCHES - 1),
                               height + (n_below - (int) self->level->height) * cell.height);
    }
    size_marks_draw_level (cr, pane_editor (self), self->level,
                           (GdkRectangle){ 0, 0, width, height }, NULL);
}

static const Problem *
find_problem (LevelRow *self)
{
    return overview_worst_problem (
        editor_overview (pane_editor (self)),
        project_level (editor_project (pane_editor (self)), self->index));
}

static gboolean
explain_badge_cb (LevelRow *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    const Clearance *clearance = verdicts_get (editor_verdicts (pane_editor (self)), self->index);
    const Problem *problem = find_problem (self);
    const char *name = verdict_badge_show (self->badge, pane_editor (self), self->index, problem);
    g_autoptr (GString) text = g_string_new (name);

    if (clearance && clearance->summary)
        g_string_append_printf (text, "\n%s", clearance->summary);
    if (problem)
        g_string_append_printf (text, "\n%s", problem->message);
    gtk_tooltip_set_text (tooltip, g_strchug (text->str));
    return TRUE;
}

static void
forget_level (LevelRow *self)
{
    g_clear_pointer (&self->source, level_unref);
    g_clear_pointer (&self->level, level_unref);
}

static void
level_row_update (Pane *pane, EditorChange change)
{
    LevelRow *self = TILESPOOL_LEVEL_ROW (pane);
    const Project *project = editor_project (pane_editor (self));
    const guint looks_version = editor_looks_version (pane_editor (self));
    g_autofree char *title = NULL;
    g_autofree char *size = NULL;

    if (self->index >= project_n_levels (project))
        return;
    verdict_badge_show (self->badge, pane_editor (self), self->index, find_problem (self));
    size = overview_dup_level_size (editor_overview (pane_editor (self)),
                                    editor_target (pane_editor (self)),
                                    project_level (project, self->index));
    if (!g_str_equal (size, gtk_label_get_text (self->size)))
        gtk_label_set_text (self->size, size);
    if (self->shows_size || editor_view (pane_editor (self))->sizes)
        gtk_widget_queue_draw (self->thumbnail);
    self->shows_size = editor_view (pane_editor (self))->sizes;
    if (self->source == project_level (project, self->index) &&
        self->looks_version == looks_version && !(change & CHANGE_MACHINE))
        return;
    forget_level (self);
    self->source = level_ref (project_level (project, self->index));
    self->level = ref_sample (self->source);
    self->looks_version = looks_version;

    title = dup_level_title (self->source, self->index);
    gtk_label_set_text (self->title, title);
    widget_set_accessible_name (gtk_widget_get_parent (GTK_WIDGET (self)), title);
    gtk_drawing_area_set_content_width (GTK_DRAWING_AREA (self->thumbnail),
                                        editor_has_tall_levels (pane_editor (self))
                                            ? MOST_WIDTH
                                            : find_cell_size (self).width *
                                                  (int) self->level->width);
    gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self->thumbnail),
                                         find_cell_size (self).height * count_shown_rows (self));
    gtk_widget_queue_draw (self->thumbnail);
}

void
level_row_set_index (LevelRow *self, guint index)
{
    self->index = index;
    forget_level (self);
    level_row_update (TILESPOOL_PANE (self), CHANGE_ALL);
}

guint
level_row_index (LevelRow *self)
{
    return self->index;
}

LevelRow *
level_row_at (GtkWidget *view, double y)
{
    GtkWidget *widget = gtk_widget_pick (view, gtk_widget_get_width (view) / 2.0, y, 0);

    if (!widget || widget == view)
        return NULL;
    while (gtk_widget_get_parent (widget) != view)
        widget = gtk_widget_get_parent (widget);
    return TILESPOOL_LEVEL_ROW (gtk_widget_get_first_child (widget));
}

static void
level_row_finalize (GObject *object)
{
    forget_level (TILESPOOL_LEVEL_ROW (object));
    G_OBJECT_CLASS (level_row_parent_class)->finalize (object);
}

static void
level_row_class_init (LevelRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    G_OBJECT_CLASS (class)->finalize = level_row_finalize;
    TILESPOOL_PANE_CLASS (class)->watches =
        CHANGE_PROJECT | CHANGE_MACHINE | CHANGE_VERDICTS | CHANGE_OVERVIEW | CHANGE_VIEW;
    TILESPOOL_PANE_CLASS (class)->unhurried = TRUE;
    TILESPOOL_PANE_CLASS (class)->update = level_row_update;
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("level-row.ui"));
    gtk_widget_class_bind_template_child (widget_class, LevelRow, thumbnail);
    gtk_widget_class_bind_template_child (widget_class, LevelRow, title);
    gtk_widget_class_bind_template_child (widget_class, LevelRow, size);
    gtk_widget_class_bind_template_child (widget_class, LevelRow, badge);
    gtk_widget_class_bind_template_callback (widget_class, explain_badge_cb);
}

static void
level_row_init (LevelRow *self)
{
    self->index = G_MAXUINT;
    gtk_widget_init_template (GTK_WIDGET (self));
    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->thumbnail), draw_thumbnail, self, NULL);
}
