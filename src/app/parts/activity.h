/* Runs a window's slow work off the main thread, one piece at a time. If a piece takes long enough
 * to notice, this appears as a bar that names it and can cancel it.
 *
 * Emits "changed" when it becomes busy or idle. */
#pragma once

#include "app/parts/widgets.h"

typedef struct {
    /* Runs on another thread. Cancelling abandons it, so it must change nothing but the job. */
    void (*prepare) (gpointer job);

    /* Runs next, also on another thread, and cannot be cancelled. May be NULL. */
    void (*commit) (gpointer job);

    /* Back on the main thread, unless cancelled. Returns whether all went well. */
    gboolean (*finish) (gpointer owner, gpointer job);
    GDestroyNotify free;
} ActivityKind;

G_DECLARE_FINAL_TYPE (Activity, activity, TILESPOOL, ACTIVITY, AdwBin)

/* Only while idle. Takes @job. @format has one %s, for the name of the file at @path. */
void activity_run (Activity *self, const char *format, const char *path, const ActivityKind *kind,
                   gpointer owner, gpointer job);
gboolean activity_is_busy (Activity *self);

/* Does nothing once the work is being committed. */
void activity_cancel (Activity *self);

/* Activates @action after the work in hand, unless that fails or is cancelled. */
void activity_defer (Activity *self, GAction *action, GVariant *target);
void activity_drop_deferred (Activity *self);
