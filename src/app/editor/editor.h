/* What one window is working on. Panes and actions share this and never refer to each other.
 *
 * Emits "changed" with an EditorChange. The machine, add-ons, layer, tool, tile, terrain, mirrors
 * and view options are properties too, so that each is an action. Everything but editor_document()
 * needs a document.
 */
#pragma once

#include "app/analysis/overview.h"
#include "app/analysis/stroke-cost.h"
#include "app/analysis/verdicts.h"
#include "games/game.h"
#include "play/play-test.h"
#include "play/trail.h"
#include "project/arranger.h"
#include "project/painter.h"

typedef enum {
    CHANGE_DOCUMENT = 1 << 0, /* another one, or none; comes with every other flag */
    CHANGE_PROJECT = 1 << 1,  /* its contents, history or saved state */
    CHANGE_LEVEL = 1 << 2,    /* which one is current */
    CHANGE_MACHINE = 1 << 3,  /* or its add-ons */
    CHANGE_BRUSH = 1 << 4,    /* the painter's or the arranger's tool, selection or drag */
    CHANGE_VIEW = 1 << 5,     /* the view options or the mirrors */
    CHANGE_MODE = 1 << 6,
    CHANGE_CURSOR = 1 << 7, /* or the marked cell */
    CHANGE_LAYER = 1 << 8,
    CHANGE_FRAME = 1 << 9,      /* which rows are on the machine's screen */
    CHANGE_VERDICTS = 1 << 10,  /* any level's */
    CHANGE_RUN_MARKS = 1 << 11, /* what the canvas shows of them, the trail or the playhead */
    CHANGE_OVERVIEW = 1 << 12,  /* the levels' sizes and problems */
    CHANGE_TILESET = 1 << 13,   /* which one is in use: always the current room's */
    CHANGE_SHAPE =
        1 << 14, /* its schema; comes with every flag but the document's and the mode's */
    CHANGE_ALL = (1 << 15) - 1,
} EditorChange;

typedef enum {
    MODE_PAINT,
    MODE_PLAY_LEVEL,
    MODE_PLAY_EXPORT,
    MODE_PLAY_IMAGE, /* a tape or cartridge from a file */
    MODE_WATCH,      /* the clear check's route */
} EditorMode;

#define NO_DEAD_END (-1)

/* How the canvas shows the level. None of it is in the history. */
typedef struct {
    gboolean grid;
    gboolean symbols; /* in place of the machine's art */
    gboolean walkability;
    gboolean route;
    gboolean trail;
    gboolean traps;
    gboolean map;     /* the whole dungeon, in place of the canvas */
    gboolean things;  /* the canvas arranges placed objects, and does not paint */
    gboolean opening; /* the dungeon view numbers the rooms by when they open */
    gboolean sizes;   /* rows, rooms and levels show how many bytes they take */
    int dead_end;     /* which of the clearance's has its steps marked, or NO_DEAD_END */
    int zoom;         /* in steps from the size that fits */
} ViewOptions;

G_DECLARE_FINAL_TYPE (Editor, editor, TILESPOOL, EDITOR, GObject)

/* NULL on the welcome page. The setter takes ownership. */
Document *editor_document (Editor *self);
void editor_set_document (Editor *self, Document *document);

const Project *editor_project (Editor *self);
const Game *editor_game (Editor *self);

const Level *editor_level (Editor *self);
guint editor_level_index (Editor *self);

/* Stops at the first or last level. */
void editor_show_level (Editor *self, int index);

TargetId editor_target (Editor *self);
ArtSet editor_art (Editor *self); /* that target's, without add-ons */

/* The target in the preview: that one or, if the property "computer" is set, its port. */
TargetId editor_played_target (Editor *self);

/* Whether the game can use add-ons on the target, and those that are switched on: all of them or
 * none. */
gboolean editor_offers_add_ons (Editor *self);
AddOns editor_add_ons (Editor *self);

/* The set of art that the window shows: for its own target, or if it were switched to @target. */
ArtSet editor_shown_set (Editor *self);
ArtSet editor_set_for_target (Editor *self, TargetId target);

/* The sheet with @key in that set or, if add-ons do not change it, in the stock one. */
gboolean editor_find_sheet (Editor *self, const char *key, SheetId *id);

/* The shown set with @tileset in use, as from project_dup_art(). Valid until the next change. */
const Art *editor_shown_art (Editor *self, Id tileset);

Painter *editor_painter (Editor *self);
Arranger *editor_arranger (Editor *self);

/* Shows the canvas, and paints with a saved stamp. */
void editor_choose_block (Editor *self, const Level *block);

/* Changes whenever the art, definitions or collections do. A key for caches of pictures. */
guint editor_looks_version (Editor *self);

const ViewOptions *editor_view (Editor *self);

/* Stops at the smallest or largest zoom. */
void editor_zoom_by (Editor *self, int steps);

/* The size of cells, as a multiple of the size that fits. */
double editor_zoom_scale (Editor *self);

/* The layer being painted. */
guint editor_layer (Editor *self);
const LayerKind *editor_layer_kind (Editor *self);

/* TRUE if that view option is on, or if the walkability layer is being painted. */
gboolean editor_shows_walkability (Editor *self);

/* Whether the Things view is showing. */
gboolean editor_shows_things (Editor *self);

/* The object that is selected there, or NULL. */
const Record *editor_selected_thing (Editor *self);

/* Shows a placed object's level in that view, and selects the object. */
void editor_select_thing (Editor *self, Id id);

/* Says which rooms the tileset in use is for. NULL if it is the only one. */
char *editor_dup_tileset_scope (Editor *self);

/* Whether levels are the rooms of one map. */
gboolean editor_has_rooms (Editor *self);

/* The rooms that the canvas shows: the current one or, while painting across rooms, its whole map.
 * Valid until the next change. */
const RoomGrid *editor_grid (Editor *self);

/* Whether levels vary in height, and so scroll past the machine's screen from the bottom up. */
gboolean editor_has_tall_levels (Editor *self);

/* The frame is the part of a tall level that is on the machine's screen. Its position is the number
 * of rows below it. It stops at the level's ends, and follows painting and undoing. */
int editor_frame (Editor *self);
void editor_set_frame (Editor *self, int n_rows_below);

/* The cell that the pointer or the arrow keys are on, or NO_CELL while the cursor is hidden.
 * Setting a cell outside the level hides it; revealing shows it where it last was. */
Cell editor_pointed_cell (Editor *self);
void editor_point_at (Editor *self, Cell cell);
Cell editor_reveal_cursor (Editor *self);

/* The cursor can be in any room of the grid, but editor_pointed_cell() is NO_CELL outside the
 * current one. The second makes the cursor's room current, and returns the cursor's cell in it. */
gboolean editor_find_cursor (Editor *self, Cell *cell);
Cell editor_enter_pointed_room (Editor *self);

/* The cell that a problem points at, or NO_CELL. Any edit or change of level clears it. */
Cell editor_marked_cell (Editor *self);
void editor_mark_cell (Editor *self, Cell cell);

EditorMode editor_mode (Editor *self);
void editor_set_mode (Editor *self, EditorMode mode);

/* Enters MODE_PLAY_IMAGE, which lasts only while the editor's target is @target. */
void editor_play_image (Editor *self, TargetId target, GBytes *image);

/* The last image given to editor_play_image(), or NULL if that is for another machine. */
GBytes *editor_image (Editor *self);

const StrokeCost *editor_stroke_cost (Editor *self);
const Overview *editor_overview (Editor *self);

/* The verdicts and the trail are not part of the document. */
Verdicts *editor_verdicts (Editor *self);

/* The current level's, or NULL. */
const Clearance *editor_clearance (Editor *self);

/* The one whose steps are marked, or NULL. The setter takes an index, or NO_DEAD_END. */
const DeadEnd *editor_dead_end (Editor *self);
void editor_show_dead_end (Editor *self, int index);

Trail *editor_trail (Editor *self);

/* The replay that is on show, or NULL. The setter takes @test. */
const PlayTest *editor_play_test (Editor *self);
void editor_set_play_test (Editor *self, PlayTest *test);

/* Enters MODE_PLAY_LEVEL at a step of the trail. editor_chosen_step() returns @step during this
 * call, and NO_STEP at any other time. */
void editor_play_from_step (Editor *self, int step);
int editor_chosen_step (Editor *self);

/* Where the player is during play, or NULL. Setting it also announces a change to the trail. */
const Waypoint *editor_playhead (Editor *self);
void editor_set_playhead (Editor *self, const Waypoint *place);

/* Whether there is a document, and it is not being played. */
gboolean editor_is_painting (Editor *self);

/* For one undo step, change the returned project, then commit with the level to show. */
Project *editor_edit (Editor *self);
void editor_commit (Editor *self, guint level);

/* Commits a keystroke in the text that is number @field of the record with @id, or of no record.
 * A run of typing in one field is one undo step. */
void editor_commit_typing (Editor *self, Id id, guint field);

void editor_undo (Editor *self);
void editor_redo (Editor *self);
