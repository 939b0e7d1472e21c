/* The one error domain. Messages are translated and name the place, the cause and the cure. */
#pragma once

#include <glib.h>

#define TILESPOOL_ERROR (tilespool_error_quark ())

typedef enum {
    TILESPOOL_ERROR_INPUT,      /* a file or project is malformed, or fails a check */
    TILESPOOL_ERROR_TOO_BIG,    /* it is past a limit, or does not fit a machine */
    TILESPOOL_ERROR_USAGE,      /* the request itself is wrong, whatever the input */
    TILESPOOL_ERROR_WRONG_SIZE, /* levels would have to be cropped */
} TilespoolError;

GQuark tilespool_error_quark (void);

/* Sets @error and returns FALSE, so that a failure is one `return` statement. */
gboolean fail (GError **error, TilespoolError code, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Adds a sentence to the message. */
void error_append (GError **error, const char *sentence);
