/* The least that a libadwaita program can do, to show how much of the start-up is the toolkit's. */
#include <adwaita.h>

static void
activate_cb (GtkApplication *application)
{
    GtkWidget *window = adw_application_window_new (application);
    GtkWidget *button = gtk_button_new_with_label ("Hello");

    gtk_widget_set_valign (button, GTK_ALIGN_CENTER); /* so that the bench sees its edges */
    adw_application_window_set_content (ADW_APPLICATION_WINDOW (window), button);
    gtk_window_set_default_size (GTK_WINDOW (window), 1280, 800);
    gtk_window_present (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
    g_autoptr (AdwApplication) application = adw_application_new (NULL, G_APPLICATION_NON_UNIQUE);

    g_signal_connect (application, "activate", G_CALLBACK (activate_cb), NULL);
    return g_application_run (G_APPLICATION (application), argc, argv);
}
