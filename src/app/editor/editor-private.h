/* What the two halves of Editor share. */
#pragma once

#include "app/analysis/program-watch.h"
#include "app/editor/editor.h"

struct _Editor {
    GObject parent_instance;
    Document *document;
    const Schema *schema; /* the document's, as last announced */
    guint level;
    TargetId target;
    gboolean wants_add_ons;
    gboolean wants_computer;
    Painter *painter;
    Arranger *arranger;
    Project *looks; /* as at the last change of `looks_version`, or NULL */
    guint looks_version;
    GHashTable *shown_arts; /* by the id of a tileset */
    ViewOptions view;
    guint announced_layer;
    guint announced_terrain;
    int frame;
    Cell cursor;
    gboolean shows_cursor;
    Cell marked_cell;
    EditorMode mode;
    GBytes *image;
    TargetId image_target;
    Verdicts *verdicts;          /* NULL without a document */
    Overview *overview;          /* the same */
    StrokeCost *stroke_cost;     /* the same */
    ProgramWatch *program_watch; /* the same */
    RoomGrid *grid;              /* NULL until it is asked for */
    Trail *trail;
    PlayTest *play_test;
    int chosen_step;
    Waypoint playhead;
    gboolean has_playhead;
};

void editor_announce (Editor *self, EditorChange change);

void editor_install_properties (GObjectClass *object_class);

/* Notifies the properties that say which view is showing. */
void editor_notify_view (Editor *self);
