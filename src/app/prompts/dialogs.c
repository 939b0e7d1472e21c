#include "app/prompts/dialogs.h"

#include <glib/gi18n-lib.h>

/* What to do with a dialog's answer. The dialog owns it. */
typedef struct {
    TextFunc with_text;
    AnswerFunc with_answer;
    gpointer data;
    NumberFunc with_number;
} Reply;

static GtkWindow *
window_of (gpointer widget)
{
    return GTK_WINDOW (gtk_widget_get_root (widget));
}

static void
connect_reply (gpointer dialog, GCallback response_cb, Reply reply)
{
    Reply *kept = g_memdup2 (&reply, sizeof reply);

    g_object_set_data_full (dialog, "reply", kept, g_free);
    g_signal_connect (dialog, "response", response_cb, kept);
}

static void
add_toast (gpointer parent, AdwToast *toast)
{
    GtkWidget *overlay =
        adw_application_window_get_content (ADW_APPLICATION_WINDOW (window_of (parent)));

    adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
}

void
dialogs_toast (gpointer parent, const char *format, ...)
{
    g_autofree char *markup = NULL;
    va_list arguments;

    va_start (arguments, format);
    markup = g_markup_vprintf_escaped (format, arguments);
    va_end (arguments);
    add_toast (parent, g_object_new (ADW_TYPE_TOAST, "title", markup, "timeout", 3, NULL));
}

/* The project has changed, so the toast's Undo button would undo a different edit. */
static void
withdraw_undo_cb (Editor *editor, EditorChange change, AdwToast *toast)
{
    if (change & CHANGE_PROJECT)
        adw_toast_dismiss (toast);
}

static void
undo_dismissed_cb (AdwToast *toast, Editor *editor)
{
    g_signal_handlers_disconnect_by_data (editor, toast);
}

void
dialogs_offer_undo (gpointer parent, Editor *editor, const char *text)
{
    g_autofree char *markup = g_markup_escape_text (text, -1);
    AdwToast *toast =
        g_object_new (ADW_TYPE_TOAST, "title", markup, "button-label", _ ("_Undo"), "action-name",
                      "win.undo", "priority", ADW_TOAST_PRIORITY_HIGH, "timeout", 10, NULL);

    g_signal_connect_object (editor, "changed", G_CALLBACK (withdraw_undo_cb), toast,
                             G_CONNECT_DEFAULT);
    g_signal_connect_object (toast, "dismissed", G_CALLBACK (undo_dismissed_cb), editor,
                             G_CONNECT_DEFAULT);
    add_toast (parent, toast);
}

static AdwMessageDialog *
message_new (gpointer parent, const char *heading, const char *body, const char *close_label)
{
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG (adw_message_dialog_new (window_of (parent), heading, body));

    /* An answer may close the window, which libadwaita still uses as the dialog goes. */
    g_object_set_data_full (G_OBJECT (dialog), "window", g_object_ref (window_of (parent)),
                            g_object_unref);
    adw_message_dialog_add_response (dialog, "close", close_label);
    adw_message_dialog_set_default_response (dialog, "close");
    gtk_window_set_title (GTK_WINDOW (dialog), heading);
    return dialog;
}

static gboolean
present_if_laid_out (GtkWidget *window, GdkFrameClock *clock, gpointer dialog)
{
    if (gtk_widget_get_width (window) == 0)
        return G_SOURCE_CONTINUE;
    /* This makes libadwaita read the window's size again. */
    gtk_window_set_transient_for (dialog, NULL);
    gtk_window_set_transient_for (dialog, GTK_WINDOW (window));
    gtk_window_present (dialog);
    return G_SOURCE_REMOVE;
}

/* If a message is shown before its window has a size, libadwaita 1.2 can hide its buttons. */
static void
present_message (GtkWindow *dialog)
{
    GtkWidget *window = GTK_WIDGET (gtk_window_get_transient_for (dialog));

    if (present_if_laid_out (window, NULL, dialog) == G_SOURCE_CONTINUE)
        gtk_widget_add_tick_callback (window, present_if_laid_out, dialog, NULL);
}

static void
add_main_response (AdwMessageDialog *dialog, const char *label)
{
    adw_message_dialog_add_response (dialog, "accept", label);
    adw_message_dialog_set_response_appearance (dialog, "accept", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response (dialog, "accept");
}

void
dialogs_show_error (gpointer parent, const char *heading, const GError *error)
{
    present_message (GTK_WINDOW (message_new (parent, heading, error->message, _ ("_Close"))));
}

static void
show_details_cb (GtkWindow *window, AdwToast *toast)
{
    present_message (
        GTK_WINDOW (message_new (window, g_object_get_data (G_OBJECT (toast), "heading"),
                                 g_object_get_data (G_OBJECT (toast), "details"), _ ("_Close"))));
}

void
dialogs_offer_details (gpointer parent, const char *title, const char *summary, const char *details)
{
    g_autofree char *markup = g_markup_printf_escaped ("%s · %s", title, summary);
    AdwToast *toast = g_object_new (ADW_TYPE_TOAST, "title", markup, "button-label", _ ("_Details"),
                                    "timeout", 6, NULL);

    g_object_set_data_full (G_OBJECT (toast), "heading", g_strdup (summary), g_free);
    g_object_set_data_full (G_OBJECT (toast), "details", g_strdup (details), g_free);
    g_signal_connect_object (toast, "button-clicked", G_CALLBACK (show_details_cb),
                             window_of (parent), G_CONNECT_SWAPPED);
    add_toast (parent, toast);
}

void
dialogs_show_about (gpointer parent)
{
    adw_show_about_window (window_of (parent), "application-name", g_get_application_name (),
                           "application-icon", gtk_window_get_default_icon_name (), "version",
                           TILESPOOL_VERSION, "license-type", GTK_LICENSE_GPL_2_0, "comments",
                           _ ("Paint levels, play them, and export games for the ZX81 and the "
                              "Atari 5200"),
                           NULL);
}

void
dialogs_show_shortcuts (gpointer parent)
{
    g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (UI_RESOURCE ("shortcuts.ui"));
    GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));

    g_object_set (window, "section-name", "project", NULL);
    gtk_window_set_transient_for (window, window_of (parent));
    present_message (window);
}

static void
answer_response_cb (AdwMessageDialog *dialog, const char *response, const Reply *reply)
{
    Answer answer = ANSWER_CANCEL;

    if (g_str_equal (response, "accept"))
        answer = ANSWER_SUGGESTED;
    else if (g_str_equal (response, "destroy"))
        answer = ANSWER_DESTRUCTIVE;
    reply->with_answer (reply->data, answer);
}

void
dialogs_ask (gpointer parent, const Question *question, AnswerFunc answered, gpointer data)
{
    AdwMessageDialog *dialog =
        message_new (parent, question->heading, question->body, question->cancel_label);

    adw_message_dialog_add_response (dialog, "destroy", question->destructive_label);
    adw_message_dialog_set_response_appearance (dialog, "destroy", ADW_RESPONSE_DESTRUCTIVE);
    if (question->suggested_label)
        add_main_response (dialog, question->suggested_label);
    connect_reply (dialog, G_CALLBACK (answer_response_cb), (Reply){ NULL, answered, data });
    present_message (GTK_WINDOW (dialog));
}

static void
name_response_cb (AdwMessageDialog *dialog, const char *response, const Reply *reply)
{
    g_autofree char *name = g_strdup (
        gtk_editable_get_text (GTK_EDITABLE (adw_message_dialog_get_extra_child (dialog))));

    if (g_str_equal (response, "accept"))
        reply->with_text (reply->data, g_strstrip (name));
}

static void
ask_for_name (AdwMessageDialog *dialog, const char *name, const char *accept_label, Reply reply)
{
    GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", name, "activates-default", TRUE,
                                     "truncate-multiline", TRUE, NULL);

    widget_set_accessible_name (entry, _ ("Name"));
    adw_message_dialog_set_extra_child (dialog, entry);
    add_main_response (dialog, accept_label);
    connect_reply (dialog, G_CALLBACK (name_response_cb), reply);
    present_message (GTK_WINDOW (dialog));
    gtk_widget_grab_focus (entry);
}

void
dialogs_show_form (gpointer parent, const char *heading, GtkWidget *form)
{
    AdwMessageDialog *dialog = message_new (parent, heading, NULL, _ ("_Close"));

    adw_message_dialog_set_extra_child (dialog, form);
    present_message (GTK_WINDOW (dialog));

    /* From no focus, or this would move on to the second field. */
    gtk_window_set_focus (GTK_WINDOW (dialog), NULL);
    gtk_widget_child_focus (form, GTK_DIR_TAB_FORWARD);
}

void
dialogs_ask_for_name (gpointer parent, const char *heading, const char *name, TextFunc named,
                      gpointer data)
{
    ask_for_name (message_new (parent, heading, NULL, _ ("_Cancel")), name, _ ("_Rename"),
                  (Reply){ named, NULL, data });
}

void
dialogs_ask_for_new_name (gpointer parent, const char *heading, const char *body, TextFunc named)
{
    AdwMessageDialog *dialog = message_new (parent, heading, body, _ ("_Cancel"));

    g_signal_connect_object (parent, "unrealize", G_CALLBACK (gtk_window_destroy), dialog,
                             G_CONNECT_SWAPPED);
    ask_for_name (dialog, "", _ ("C_reate"), (Reply){ named, NULL, parent });
}

static void
number_response_cb (AdwMessageDialog *dialog, const char *response, const Reply *reply)
{
    GtkSpinButton *field = GTK_SPIN_BUTTON (adw_message_dialog_get_extra_child (dialog));

    gtk_spin_button_update (field);
    if (g_str_equal (response, "accept"))
        reply->with_number (reply->data, gtk_spin_button_get_value_as_int (field));
}

void
dialogs_ask_for_number (gpointer parent, const NumberQuestion *question, NumberFunc chosen,
                        gpointer data)
{
    AdwMessageDialog *dialog =
        message_new (parent, question->heading, question->body, _ ("_Cancel"));
    GtkWidget *field = gtk_spin_button_new_with_range (question->least, question->most, 1);

    /* An empty field must not be read as the minimum. */
    g_object_set (field, "value", (double) question->value, "update-policy", GTK_UPDATE_IF_VALID,
                  NULL);
    g_object_set (gtk_editable_get_delegate (GTK_EDITABLE (field)), "activates-default", TRUE,
                  NULL);
    widget_set_accessible_name (field, question->name);
    adw_message_dialog_set_extra_child (dialog, field);
    add_main_response (dialog, question->accept_label);
    connect_reply (dialog, G_CALLBACK (number_response_cb),
                   (Reply){ .data = data, .with_number = chosen });
    present_message (GTK_WINDOW (dialog));
    gtk_widget_grab_focus (field);
}
