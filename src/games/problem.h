/* Something wrong with a level. */
#pragma once

#include "project/level.h"

typedef enum {
    SEVERITY_WARNING, /* the level plays, though not quite as drawn */
    SEVERITY_ERROR,   /* the level is not a game: it fails `check` */
    SEVERITY_FATAL,   /* the engine cannot even start it, so a playable export is refused too */
} Severity;

#define NO_CELL ((Cell){ -1, -1 })

typedef struct {
    Severity severity;
    const char *code; /* stable, for scripts */
    char *message;    /* translated */
    Cell cell;        /* or NO_CELL */
    guint layer;      /* the layer to edit to fix it */
    Id record;        /* the placed object or member of a collection to edit, or NO_ID */
} Problem;

/* An array of Problem, which frees them. */
GPtrArray *problems_new (void);

/* Returns the array's new problem, which is on layer 0. */
Problem *problems_add (GPtrArray *problems, Severity severity, const char *code, Cell cell,
                       const char *format, ...) G_GNUC_PRINTF (5, 6);
