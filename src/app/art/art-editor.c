#include "app/art/art-editor.h"

#include "games/art/art-edit.h"
#include "games/art/pixel-art.h"
#include "games/art/typing.h"
#include "machines/zx81/charset.h"
#include "machines/zx81/chroma.h"

#include <glib/gi18n-lib.h>

#define FROM_SHEET (ART_CHANGE_ALL & ~ART_CHANGE_MACHINE)

struct _ArtEditor {
    GObject parent_instance;
    Editor *editor;
    SheetId sheet;
    SheetKind kind; /* with as many frames as it has now */
    guint8 *values; /* the sheet's */
    Definitions *named_from;
    guint frame;
    Cell cursor;
    Pen pen;
    ArtStroke *stroke;
    Typing *typing;     /* or NULL */
    gboolean is_moving; /* so a change to the project is the stroke's own */
};

G_DEFINE_FINAL_TYPE (ArtEditor, art_editor, G_TYPE_OBJECT)

enum {
    PROP_TOOL = 1,
    PROP_FRAMES
};

static guint changed_signal;

/* Keeps the cursor at the end of the run of text, also after an undo. Any other edit ends the run.
 */
static void
follow_typing (ArtEditor *self)
{
    const Drawing drawing = art_editor_drawing (self, self->frame);

    if (self->typing && typing_follow (self->typing, self->values))
        self->cursor = area_clamp (drawing_bounds (&drawing), typing_cursor (self->typing));
    else
        g_clear_pointer (&self->typing, typing_free);
}

static void
announce (ArtEditor *self, ArtChange change)
{
    if (change & ART_CHANGE_PROJECT) {
        const Definitions *definitions = editor_project (self->editor)->definitions;

        if (definitions != self->named_from)
            change |= ART_CHANGE_NAMES;
        g_clear_pointer (&self->named_from, definitions_unref);
        self->named_from = definitions_ref (definitions);
        g_free (self->values);
        self->values = project_dup_sheet (editor_project (self->editor), self->sheet);
        self->kind = art_edit_kind (editor_project (self->editor), self->sheet);
        self->frame = MIN (self->frame, self->kind.n_frames - 1);
        follow_typing (self);
        g_object_notify (G_OBJECT (self), "frames");
    }
    g_signal_emit (self, changed_signal, 0, change);
}

Editor *
art_editor_editor (ArtEditor *self)
{
    return self->editor;
}

void
art_editor_watch (ArtEditor *self, gpointer owner, void (*update) (gpointer, ArtChange))
{
    g_signal_connect_object (self, "changed", G_CALLBACK (update), owner, G_CONNECT_SWAPPED);
    update (owner, ART_CHANGE_ALL);
}

SheetId
art_editor_sheet (ArtEditor *self)
{
    return self->sheet;
}

const SheetKind *
art_editor_kind (ArtEditor *self)
{
    return &self->kind;
}

const Art *
art_editor_art (ArtEditor *self)
{
    return project_art (editor_project (self->editor), self->sheet.art);
}

char *
art_editor_dup_name (ArtEditor *self, const char *name, const TileId *owner)
{
    return owner ? definitions_dup_numbered_name (self->named_from, *owner) : g_strdup (_ (name));
}

Drawing
art_editor_drawing (ArtEditor *self, guint frame)
{
    const SheetKind *kind = art_editor_kind (self);

    return (Drawing){ kind, self->values + frame * sheet_frame_size (kind), self->pen.in_quarters };
}

/* A colour that the sheet has already, since a new one may recolour what is there. */
static guint8
find_first_colour (const Project *project, SheetId id)
{
    g_autofree guint8 *values = project_dup_sheet (project, id);

    for (gsize i = 0; i < sheet_size (schema_sheet (project->schema, id)); i++)
        if (values[i] != PIXEL_CLEAR && values[i] != PIXEL_BLACK)
            return values[i];
    return CHROMA_WHITE;
}

static void
open_sheet (ArtEditor *self, SheetId id, ArtChange change)
{
    const SheetKind *kind = schema_sheet (editor_project (self->editor)->schema, id);

    art_editor_release (self);
    g_clear_pointer (&self->typing, typing_free);
    self->sheet = id;
    self->frame = 0;
    self->cursor = (Cell){ 0, 0 };
    self->pen.in_quarters = kind->medium == MEDIUM_CHARACTERS;
    self->pen.value = self->pen.in_quarters && kind->screen ? 0 : 1 & kind->value_mask;
    if (kind->medium == MEDIUM_CHROMA)
        self->pen.value = find_first_colour (editor_project (self->editor), id);
    if (self->pen.tool == ART_TOOL_TEXT || kind->medium == MEDIUM_COLOURS) {
        self->pen.tool = ART_TOOL_BRUSH;
        g_object_notify (G_OBJECT (self), "tool");
    }
    announce (self, change);
}

void
art_editor_show_sheet (ArtEditor *self, guint sheet)
{
    if (sheet != self->sheet.sheet)
        open_sheet (self, (SheetId){ self->sheet.art, sheet }, FROM_SHEET);
}

/* The key of the sheet in @set that shows the same thing as sheet @id, or NULL. */
static const char *
find_counterpart (const Schema *schema, SheetId id, ArtSet set)
{
    const SheetKind *kind = schema_sheet (schema, id);

    if (target_for_art (id.art) == target_for_art (set))
        return kind->key;
    if (kind->medium == MEDIUM_CHROMA)
        kind = schema_sheet (schema, pixel_art_find_stock_sheet (schema, kind));
    return kind->twin ? schema_sheet (schema, kind->twin->id)->key : NULL;
}

/* Opens the shown set at its version of the @last sheet, or else at its first tile sheet. */
static void
open_machine (ArtEditor *self, const SheetId *last)
{
    const Schema *schema = editor_project (self->editor)->schema;
    SheetId id = { editor_shown_set (self->editor), 0 };
    const int same =
        last ? art_kind_find_sheet (schema->art[id.art], find_counterpart (schema, *last, id.art))
             : -1;

    while (schema_sheet (schema, id)->group != GROUP_TILES)
        id.sheet++;
    open_sheet (self, same >= 0 ? (SheetId){ id.art, same } : id, ART_CHANGE_ALL);
}

static void
editor_changed_cb (ArtEditor *self, EditorChange change)
{
    if (change & (CHANGE_PROJECT | CHANGE_TILESET) && !self->is_moving)
        g_clear_pointer (&self->stroke, art_stroke_free);
    if (change & CHANGE_SHAPE)
        g_signal_handlers_disconnect_by_data (self->editor, self);
    else if (editor_shown_set (self->editor) != self->sheet.art)
        open_machine (self, &self->sheet);
    else if (change & (CHANGE_PROJECT | CHANGE_TILESET))
        announce (self, ART_CHANGE_PROJECT);
}

ArtEditor *
art_editor_new (Editor *editor)
{
    ArtEditor *self = g_object_new (art_editor_get_type (), NULL);

    self->editor = g_object_ref (editor);
    g_signal_connect_object (editor, "changed", G_CALLBACK (editor_changed_cb), self,
                             G_CONNECT_SWAPPED);
    open_machine (self, NULL);
    return self;
}

Pen
art_editor_pen (ArtEditor *self)
{
    return self->pen;
}

/* The cursor stays on the same character. */
static void
use_quarters (ArtEditor *self, gboolean in_quarters)
{
    if (in_quarters && !self->pen.in_quarters)
        self->cursor = (Cell){ self->cursor.x * 2, self->cursor.y * 2 };
    else if (!in_quarters && self->pen.in_quarters)
        self->cursor = (Cell){ self->cursor.x / 2, self->cursor.y / 2 };
    self->pen.in_quarters = in_quarters;
}

static void
put (ArtEditor *self, guint8 value)
{
    Drawing drawing = art_editor_edit (self);

    drawing_set (&drawing, self->cursor, value);
    art_editor_commit (self);
}

gboolean
art_editor_chooses_in_place (ArtEditor *self)
{
    const SheetKind *kind = art_editor_kind (self);

    return kind->medium == MEDIUM_COLOURS ||
           (sheet_frame_size (kind) == 1 && !self->pen.in_quarters);
}

void
art_editor_choose (ArtEditor *self, guint8 value, gboolean in_quarters)
{
    art_editor_release (self);
    if (self->pen.tool == ART_TOOL_TEXT && art_editor_kind (self)->medium == MEDIUM_CHARACTERS)
        g_object_set (self, "tool", ART_TOOL_BRUSH, NULL);
    use_quarters (self, in_quarters);
    self->pen.value = value;
    if (art_editor_chooses_in_place (self))
        put (self, value);
    announce (self, ART_CHANGE_PEN | ART_CHANGE_CURSOR);
}

void
art_editor_pick (ArtEditor *self)
{
    Drawing drawing = art_editor_drawing (self, self->frame);

    if (self->pen.in_quarters && !drawing_is_quartered (&drawing, self->cursor)) {
        use_quarters (self, FALSE);
        drawing.in_quarters = FALSE;
    }
    self->pen.value = drawing_get (&drawing, self->cursor);
    announce (self, ART_CHANGE_PEN | ART_CHANGE_CURSOR);
}

guint
art_editor_frame (ArtEditor *self)
{
    return self->frame;
}

Cell
art_editor_cursor (ArtEditor *self)
{
    return self->cursor;
}

void
art_editor_move (ArtEditor *self, guint frame, Cell dot)
{
    Drawing drawing = art_editor_drawing (self, frame);

    g_clear_pointer (&self->typing, typing_free);
    self->cursor = area_clamp (drawing_bounds (&drawing), dot);
    if (self->stroke) {
        self->is_moving = TRUE;
        art_stroke_move (self->stroke, dot);
        self->is_moving = FALSE;
    } else {
        self->frame = frame;
    }
    announce (self, ART_CHANGE_CURSOR);
}

/* Starts an undo step, first ending any stroke that is under way in any window. */
static Project *
begin_step (ArtEditor *self)
{
    g_clear_pointer (&self->stroke, art_stroke_free);
    document_commit (editor_document (self->editor));
    return editor_edit (self->editor);
}

gboolean
art_editor_can_draw (ArtEditor *self)
{
    return self->pen.tool != ART_TOOL_TEXT && !art_editor_chooses_in_place (self);
}

void
art_editor_press (ArtEditor *self)
{
    begin_step (self);
    self->stroke = art_stroke_new (editor_document (self->editor), self->sheet, self->frame,
                                   self->pen, self->cursor);
    art_editor_move (self, self->frame, self->cursor);
}

gboolean
art_editor_is_pressed (ArtEditor *self)
{
    return self->stroke != NULL;
}

void
art_editor_release (ArtEditor *self)
{
    if (!self->stroke)
        return;
    g_clear_pointer (&self->stroke, art_stroke_free);
    document_commit (editor_document (self->editor));
}

void
art_editor_cancel (ArtEditor *self)
{
    if (self->stroke)
        document_restart_edit (editor_document (self->editor));
    art_editor_release (self);
}

Drawing
art_editor_edit (ArtEditor *self)
{
    begin_step (self);
    return art_editor_drawing (self, self->frame);
}

void
art_editor_commit (ArtEditor *self)
{
    art_edit_draw_frames (document_edit (editor_document (self->editor)), self->sheet,
                          self->values);
    document_commit (editor_document (self->editor));
}

gboolean
art_editor_can_type (ArtEditor *self)
{
    const SheetKind *kind = art_editor_kind (self);

    return kind->medium == MEDIUM_CHARACTERS || typing_suits (kind);
}

void
art_editor_type_pixels (ArtEditor *self, gunichar character)
{
    const Drawing drawing = art_editor_edit (self);

    if (!self->typing)
        self->typing = typing_new (drawing.kind, drawing.values, self->cursor);
    typing_press (self->typing, editor_project (self->editor), character, self->pen.value);
    typing_draw (self->typing, drawing.values);
    art_editor_commit (self);
    follow_typing (self);
    announce (self, ART_CHANGE_CURSOR);
}

void
art_editor_type (ArtEditor *self, gunichar character)
{
    Drawing drawing = art_editor_drawing (self, self->frame);
    g_autofree char *text = g_ucs4_to_utf8 (&character, 1, NULL, NULL, NULL);
    g_autoptr (GByteArray) codes = zx81_codes_from_text (text);

    if (codes->len > 0)
        put (self, codes->data[0] ^ (drawing_get (&drawing, self->cursor) & ZX81_INVERSE));
}

void
art_editor_apply (ArtEditor *self, void (*edit) (Project *project, SheetId id))
{
    edit (begin_step (self), self->sheet);
    document_commit (editor_document (self->editor));
}

void
art_editor_set_colour (ArtEditor *self, const Ink *ink, guint8 colour)
{
    art_edit_set_colour (begin_step (self), self->sheet.art, ink, colour);
    document_commit (editor_document (self->editor));
}

/* The first new frame is chosen, since it is only a copy until it is drawn on. */
static void
set_n_frames (ArtEditor *self, guint n_frames)
{
    const guint n_before = self->kind.n_frames;

    if (!sheet_can_animate (&self->kind) || n_frames == n_before ||
        TILE_MOST_FRAMES % n_frames != 0)
        return;
    art_edit_set_n_frames (begin_step (self), self->kind.owner->tile, n_frames);
    document_commit (editor_document (self->editor));
    art_editor_move (self, MIN (n_before, self->kind.n_frames - 1), self->cursor);
}

static void
set_tool (ArtEditor *self, ArtTool tool)
{
    if (tool == ART_TOOL_TEXT && !art_editor_can_type (self))
        return;
    art_editor_release (self);
    self->pen.tool = tool;
    if (tool == ART_TOOL_TEXT && self->pen.in_quarters) {
        use_quarters (self, FALSE);
        self->pen.value = self->pen.value ? ZX81_INVERSE : ZX81_SPACE;
    }
    announce (self, ART_CHANGE_PEN | ART_CHANGE_CURSOR);
}

static void
art_editor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    if (id == PROP_FRAMES)
        set_n_frames (TILESPOOL_ART_EDITOR (object), g_value_get_int (value));
    else
        set_tool (TILESPOOL_ART_EDITOR (object), g_value_get_int (value));
}

static void
art_editor_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    const ArtEditor *self = TILESPOOL_ART_EDITOR (object);

    g_value_set_int (value, id == PROP_FRAMES ? (int) self->kind.n_frames : (int) self->pen.tool);
}

static void
art_editor_finalize (GObject *object)
{
    ArtEditor *self = TILESPOOL_ART_EDITOR (object);

    art_editor_release (self);
    g_clear_pointer (&self->typing, typing_free);
    g_object_unref (self->editor);
    g_free (self->values);
    definitions_unref (self->named_from);
    G_OBJECT_CLASS (art_editor_parent_class)->finalize (object);
}

static void
art_editor_class_init (ArtEditorClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS (class);

    object_class->finalize = art_editor_finalize;
    object_class->set_property = art_editor_set_property;
    object_class->get_property = art_editor_get_property;
    g_object_class_install_property (
        object_class, PROP_TOOL,
        g_param_spec_int ("tool", NULL, NULL, 0, N_ART_TOOLS - 1, 0, G_PARAM_READWRITE));
    g_object_class_install_property (
        object_class, PROP_FRAMES,
        g_param_spec_int ("frames", NULL, NULL, 1, G_MAXINT, 1, G_PARAM_READWRITE));
    changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
art_editor_init (ArtEditor *self)
{
}
