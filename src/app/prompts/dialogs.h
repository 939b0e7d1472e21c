/* Message dialogs and toasts, wrapped here because newer versions of libadwaita change the API.
 * @parent is any widget in the window. A callback gets @data. */
#pragma once

#include "app/editor/editor.h"
#include "app/parts/widgets.h"

/* Not called on Cancel. */
typedef void (*TextFunc) (gpointer data, const char *text);

void dialogs_toast (gpointer parent, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* A toast that adds @summary to @title, with a button that shows @details. */
void dialogs_offer_details (gpointer parent, const char *title, const char *summary,
                            const char *details);

/* A toast with an Undo button, for the edit just made. It goes when the project next changes. */
void dialogs_offer_undo (gpointer parent, Editor *editor, const char *text);

void dialogs_show_error (gpointer parent, const char *heading, const GError *error);
void dialogs_show_form (gpointer parent, const char *heading, GtkWidget *form);
void dialogs_show_about (gpointer parent);
void dialogs_show_shortcuts (gpointer parent);

typedef enum {
    ANSWER_CANCEL,
    ANSWER_DESTRUCTIVE,
    ANSWER_SUGGESTED,
} Answer;

typedef void (*AnswerFunc) (gpointer data, Answer answer);

typedef struct {
    const char *heading;
    const char *body;
    const char *cancel_label;
    const char *destructive_label;
    const char *suggested_label; /* may be NULL */
} Question;

void dialogs_ask (gpointer parent, const Question *question, AnswerFunc answered, gpointer data);
void dialogs_ask_for_name (gpointer parent, const char *heading, const char *name, TextFunc named,
                           gpointer data);

/* For something that is about to be made. @named gets @parent, and the dialog goes if that does. */
void dialogs_ask_for_new_name (gpointer parent, const char *heading, const char *body,
                               TextFunc named);

typedef struct {
    const char *heading;
    const char *body; /* may be NULL */
    const char *name; /* of the field */
    const char *accept_label;
    guint least;
    guint most;
    guint value;
} NumberQuestion;

/* Not called on Cancel. */
typedef void (*NumberFunc) (gpointer data, guint number);

void dialogs_ask_for_number (gpointer parent, const NumberQuestion *question, NumberFunc chosen,
                             gpointer data);
