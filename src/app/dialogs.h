/* Messages, questions and file choosers: the parts of GTK that newer versions replace.
 * @parent is any widget in the window. A callback gets @data, and is not called on Cancel. */
#pragma once

#include "app/widgets.h"

typedef void (*TextFunc) (gpointer data, const char *text);
typedef void (*AnswerFunc) (gpointer data, gboolean yes);

void dialogs_toast (gpointer parent, const char *format, ...) G_GNUC_PRINTF (2, 3);
void dialogs_show_error (gpointer parent, const char *heading, const GError *error);
void dialogs_show_about (gpointer parent);
void dialogs_show_shortcuts (gpointer parent);

/* Yes is Save and no is Discard. */
void dialogs_ask_to_save (gpointer parent, const char *name, AnswerFunc answered, gpointer data);
void dialogs_ask_for_name (gpointer parent, const char *heading, const char *name, TextFunc named,
                           gpointer data);

typedef struct {
    const char *title;
    const char *filter_name;
    const char *const *extensions; /* NULL-terminated; a new file gets the first */
    const char *beside;            /* a file whose folder to start in, or NULL */
    const char *new_stem;          /* to write a file: the name to offer. NULL to read one */
} FileRequest;

void dialogs_choose_file (gpointer parent, const FileRequest *request, TextFunc chosen,
                          gpointer data);
