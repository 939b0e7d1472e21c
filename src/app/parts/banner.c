#include "app/parts/banner.h"

struct _Banner {
    AdwBin parent_instance;
    GtkLabel *label;
    GtkButton *button;
};

G_DEFINE_FINAL_TYPE (Banner, banner, ADW_TYPE_BIN)

void
banner_show (Banner *self, const char *text, const char *button_label, const char *action)
{
    gtk_label_set_text (self->label, text);
    gtk_button_set_label (self->button, button_label);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (self->button), action);
    gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

void
banner_hide (Banner *self)
{
    gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
banner_class_init (BannerClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("banner.ui"));
    gtk_widget_class_bind_template_child (widget_class, Banner, label);
    gtk_widget_class_bind_template_child (widget_class, Banner, button);
    gtk_widget_class_bind_template_callback (widget_class, banner_hide);
}

static void
banner_init (Banner *self)
{
    gtk_widget_init_template (GTK_WIDGET (self));
}
