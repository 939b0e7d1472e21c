#include "app/preview/verdict-card.h"

#include "app/preview/dead-end-list.h"

#include <glib/gi18n-lib.h>

struct _VerdictCard {
    Pane parent_instance;
    GtkImage *badge;
    GtkLabel *heading;
    GtkLabel *summary;
    GtkLabel *checkpoints;
    GtkWidget *watch_button;
    GtkWidget *show_button;
    GtkWidget *stop_button;
    GtkWidget *again_button;
    guint n_shown; /* of the obstacle's marks, which are shown in turn */
};

G_DEFINE_FINAL_TYPE (VerdictCard, verdict_card, pane_get_type ())

static void
set_badge (GtkImage *image, const char *icon, const char *style, const char *name)
{
    if (g_strcmp0 (gtk_image_get_icon_name (image), icon) == 0)
        return;
    gtk_image_set_from_icon_name (image, icon);
    gtk_widget_set_css_classes (GTK_WIDGET (image), (const char *[]){ style, NULL });
    widget_set_accessible_name (image, name);
}

const char *
verdict_badge_show (GtkImage *image, Editor *editor, guint level, const Problem *problem)
{
    static const char *const icons[] = { "dialog-question-symbolic", "emblem-ok-symbolic",
                                         "dialog-error-symbolic", "content-loading-symbolic" };
    static const char *const styles[] = { "warning", "success", "error", "accent" };
    const Clearance *clearance = verdicts_get (editor_verdicts (editor), level);
    Verdict verdict = clearance ? clearance->verdict : VERDICT_UNKNOWN;
    gboolean is_searching =
        verdict == VERDICT_UNKNOWN && verdicts_is_searching (editor_verdicts (editor), level);
    guint look = is_searching ? N_VERDICTS : verdict;
    const char *name = is_searching ? _ ("Searching…") : verdict_name (verdict);

    if (!game_can_be_won (editor_game (editor))) {
        image_show_problem (image, problem);
        return "";
    }
    gtk_widget_set_visible (GTK_WIDGET (image), TRUE);
    if (verdict != VERDICT_WON || !problem)
        set_badge (image, icons[look], styles[look], name);
    else
        set_badge (image, "dialog-warning-symbolic",
                   problem->severity == SEVERITY_WARNING ? "warning" : "error",
                   _ ("Won, but has problems"));
    return name;
}

static const Clearance *
current_clearance (VerdictCard *self)
{
    return editor_clearance (pane_editor (self));
}

static void
set_text (GtkLabel *label, const char *text)
{
    if (!g_str_equal (gtk_label_get_text (label), text))
        gtk_label_set_text (label, text);
}

/* A failure is shown only once the search has given up. */
static void
show_checkpoints (VerdictCard *self, const Clearance *clearance, gboolean is_searching)
{
    const char *note = clearance && !is_searching ? clearance->checkpoint_note : NULL;
    const gboolean has_failed =
        note && !clearance_is_final (clearance, editor_project (pane_editor (self)));

    gtk_widget_set_visible (GTK_WIDGET (self->checkpoints), note != NULL);
    set_text (self->checkpoints, note ? note : "");
    gtk_widget_set_css_classes (
        GTK_WIDGET (self->checkpoints),
        (const char *[]){ "caption", has_failed ? "warning" : "dim-label", NULL });
}

static void
verdict_card_update (Pane *pane, EditorChange change)
{
    VerdictCard *self = TILESPOOL_VERDICT_CARD (pane);
    Editor *editor = pane_editor (self);
    guint level = editor_level_index (editor);
    const Clearance *clearance = current_clearance (self);
    gboolean is_unknown = !clearance || clearance->verdict == VERDICT_UNKNOWN;
    gboolean is_searching = verdicts_is_searching (editor_verdicts (editor), level);

    gtk_widget_set_visible (GTK_WIDGET (self), game_can_be_won (editor_game (editor)));
    set_text (self->heading, verdict_badge_show (self->badge, editor, level, NULL));
    set_text (self->summary, clearance ? clearance->summary : "");
    gtk_widget_set_tooltip_text (GTK_WIDGET (self->summary), clearance ? clearance->summary : NULL);
    show_checkpoints (self, clearance, is_searching);
    gtk_widget_set_visible (self->watch_button, clearance && clearance->verdict == VERDICT_WON);
    gtk_widget_set_visible (self->show_button,
                            clearance && clearance->obstacle && clearance->obstacle->marks->len);
    gtk_widget_set_visible (self->stop_button, is_unknown && is_searching);
    gtk_widget_set_visible (self->again_button, is_unknown && !is_searching);
}

static void
show_obstacle_cb (VerdictCard *self)
{
    const Clearance *clearance = current_clearance (self);
    Editor *editor = pane_editor (self);
    LevelCell mark;

    if (!clearance || !clearance->obstacle || clearance->obstacle->marks->len == 0)
        return;
    mark = g_array_index (clearance->obstacle->marks, LevelCell,
                          self->n_shown++ % clearance->obstacle->marks->len);
    editor_show_level (editor, (int) mark.level);
    editor_mark_cell (editor, mark.cell);
}

static void
verdict_card_class_init (VerdictCardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    TILESPOOL_PANE_CLASS (class)->watches = CHANGE_VERDICTS | CHANGE_LEVEL;
    TILESPOOL_PANE_CLASS (class)->unhurried = TRUE;
    TILESPOOL_PANE_CLASS (class)->update = verdict_card_update;
    g_type_ensure (dead_end_list_get_type ());
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("verdict-card.ui"));
    gtk_widget_class_bind_template_child (widget_class, VerdictCard, badge);
    gtk_widget_class_bind_template_child (widget_class, VerdictCard, heading);
    gtk_widget_class_bind_template_child (widget_class, VerdictCard, summary);
    gtk_widget_class_bind_template_child (widget_class, VerdictCard, checkpoints);
    gtk_widget_class_bind_template_child (widget_class, VerdictCard, watch_button);
    gtk_widget_class_bind_template_child (widget_class, VerdictCard, show_button);
    gtk_widget_class_bind_template_child (widget_class, VerdictCard, stop_button);
    gtk_widget_class_bind_template_child (widget_class, VerdictCard, again_button);
    gtk_widget_class_bind_template_callback (widget_class, show_obstacle_cb);
}

static void
verdict_card_init (VerdictCard *self)
{
    gtk_widget_init_template (GTK_WIDGET (self));
}
