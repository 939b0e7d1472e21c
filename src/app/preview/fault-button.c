#include "app/preview/fault-button.h"

#include "play/fault-report.h"

#include <glib/gi18n-lib.h>

struct _FaultButton {
    AdwBin parent_instance;
    GtkMenuButton *button;
    GtkLabel *mistakes;
    GtkLabel *crash;
    Symbols *symbols;
    guint n_reports;
    NeedKind need;
};

G_DEFINE_FINAL_TYPE (FaultButton, fault_button, ADW_TYPE_BIN)

static void
show_lines (GtkLabel *label, char *lines)
{
    gtk_widget_set_visible (GTK_WIDGET (label), *lines != '\0');
    gtk_label_set_text (label, g_strchug (lines));
    g_free (lines);
}

void
fault_button_reset (FaultButton *self, Symbols *symbols)
{
    g_clear_pointer (&self->symbols, g_array_unref);
    self->symbols = symbols;
    self->n_reports = 0;
    self->need = NEED_NOTHING;
    gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

void
fault_button_follow (FaultButton *self, const Emulator *emulator)
{
    const Strict *strict = emulator->machine->strict (emulator->state);
    const NeedKind need = emulator->machine->need (emulator->state)->kind;
    g_autofree char *count = NULL;

    if (!strict->on || (strict->n_reports == self->n_reports && need == self->need))
        return;
    self->n_reports = strict->n_reports;
    self->need = need;
    count =
        g_strdup_printf (ngettext ("%u Mistake", "%u Mistakes", self->n_reports), self->n_reports);
    gtk_menu_button_set_label (self->button, need ? _ ("Last Instructions") : count);
    show_lines (self->mistakes, fault_report_dup_mistakes (emulator, self->symbols));
    show_lines (self->crash, fault_report_dup_crash (emulator, self->symbols));
    gtk_widget_set_visible (GTK_WIDGET (self), need || self->n_reports > 0);
}

static void
fault_button_finalize (GObject *object)
{
    g_clear_pointer (&TILESPOOL_FAULT_BUTTON (object)->symbols, g_array_unref);
    G_OBJECT_CLASS (fault_button_parent_class)->finalize (object);
}

static void
fault_button_class_init (FaultButtonClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    G_OBJECT_CLASS (class)->finalize = fault_button_finalize;
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("fault-button.ui"));
    gtk_widget_class_bind_template_child (widget_class, FaultButton, button);
    gtk_widget_class_bind_template_child (widget_class, FaultButton, mistakes);
    gtk_widget_class_bind_template_child (widget_class, FaultButton, crash);
}

static void
fault_button_init (FaultButton *self)
{
    gtk_widget_init_template (GTK_WIDGET (self));
}
