#include "app/files/recovery.h"

#include "app/files/loading.h"
#include "app/prompts/dialogs.h"

#include <glib/gi18n-lib.h>

/* Object data key for the window's list of drafts that are still to be offered. */
#define OFFERS "recovery-offers"

static void ask_about_first (MainWindow *window);

static void
answered_cb (gpointer window, Answer answer)
{
    g_autoptr (Draft) draft = g_ptr_array_steal_index (g_object_get_data (window, OFFERS), 0);

    if (answer == ANSWER_SUGGESTED)
        loading_recover (window, draft);
    else if (answer == ANSWER_DESTRUCTIVE)
        draft_discard (draft);
    ask_about_first (window);
}

static void
ask_about_first (MainWindow *window)
{
    const GPtrArray *offers = g_object_get_data (G_OBJECT (window), OFFERS);
    g_autoptr (GDateTime) time = NULL;
    g_autofree char *when = NULL;
    g_autofree char *body = NULL;

    if (offers->len == 0)
        return;
    time = g_date_time_new_from_unix_local (draft_time (offers->pdata[0]));
    /* Translators: a date and time, for g_date_time_format(). */
    when = time ? g_date_time_format (time, _ ("%-d %B at %R")) : NULL;
    body = g_strdup_printf (_ ("Tilespool stopped before the changes to “%s” were saved. It kept a "
                               "recovery draft on %s."),
                            draft_name (offers->pdata[0]), when ? when : "?");
    dialogs_ask (window,
                 &(Question){ _ ("Recover Unsaved Work?"), body, _ ("_Later"), _ ("_Discard"),
                              _ ("_Recover") },
                 answered_cb, window);
}

void
recovery_offer (MainWindow *window)
{
    g_object_set_data_full (G_OBJECT (window), OFFERS, draft_claim_abandoned (),
                            (GDestroyNotify) g_ptr_array_unref);
    ask_about_first (window);
}
