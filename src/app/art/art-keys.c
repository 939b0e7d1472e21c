#include "app/art/art-keys.h"

#include "games/art/pixel-art.h"
#include "machines/zx81/chroma.h"

#define LONG_STEP 8

static Cell
direction_of (guint key)
{
    return (Cell){ (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                   (key == GDK_KEY_Down) - (key == GDK_KEY_Up) };
}

/* Moving past the side of a frame enters the next frame. */
static void
step (ArtEditor *editor, Cell by)
{
    guint frame = art_editor_frame (editor);
    Drawing drawing = art_editor_drawing (editor, frame);
    Cell dot = { art_editor_cursor (editor).x + by.x, art_editor_cursor (editor).y + by.y };
    int width = drawing_bounds (&drawing).width;

    if (!art_editor_is_pressed (editor) && dot.x < 0 && frame > 0) {
        frame--;
        dot.x = width - 1;
    } else if (!art_editor_is_pressed (editor) && dot.x >= width &&
               frame + 1 < drawing.kind->n_frames) {
        frame++;
        dot.x = 0;
    }
    art_editor_move (editor, frame, dot);
}

static void
type_in_characters (ArtEditor *editor, gunichar character)
{
    if (character == '\n') {
        step (editor, (Cell){ -art_editor_cursor (editor).x, 1 });
    } else if (character == '\b') {
        step (editor, (Cell){ -1, 0 });
        art_editor_type (editor, ' ');
    } else {
        art_editor_type (editor, character);
        step (editor, (Cell){ 1, 0 });
    }
}

static gboolean
type (ArtEditor *editor, guint key)
{
    const gboolean is_enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
    const gunichar character = is_enter ? '\n' : gdk_keyval_to_unicode (key);

    if (key == GDK_KEY_Escape)
        g_object_set (editor, "tool", ART_TOOL_BRUSH, NULL);
    else if (!is_enter && key != GDK_KEY_BackSpace && !g_unichar_isprint (character))
        return FALSE;
    else if (art_editor_kind (editor)->medium == MEDIUM_PIXELS)
        art_editor_type_pixels (editor, character);
    else
        type_in_characters (editor, character);
    return TRUE;
}

/* A line or a rectangle takes two presses, one at each end. */
static void
use_tool (ArtEditor *editor)
{
    ArtTool tool = art_editor_pen (editor).tool;
    gboolean was_pressed = art_editor_is_pressed (editor);

    if (!was_pressed)
        art_editor_press (editor);
    if (was_pressed || (tool != ART_TOOL_LINE && tool != ART_TOOL_RECTANGLE))
        art_editor_release (editor);
}

/* The same digit again gives the bright colour. */
static void
choose_chroma_colour (ArtEditor *editor, guint digit)
{
    if (digit == PIXEL_CLEAR && !pixel_art_has_clear (art_editor_kind (editor)))
        digit = PIXEL_BLACK;
    else if (digit != PIXEL_CLEAR && digit == art_editor_pen (editor).value)
        digit |= CHROMA_BRIGHT;
    art_editor_choose (editor, digit, FALSE);
}

static gboolean
draw (ArtEditor *editor, guint key)
{
    const SheetKind *kind = art_editor_kind (editor);
    guint digit = key - GDK_KEY_0;

    if ((key == GDK_KEY_space || key == GDK_KEY_Return) && art_editor_can_draw (editor))
        use_tool (editor);
    else if (key == GDK_KEY_Escape && art_editor_is_pressed (editor))
        art_editor_cancel (editor);
    else if (gdk_keyval_to_lower (key) == GDK_KEY_i)
        art_editor_pick (editor);
    else if (kind->medium == MEDIUM_PIXELS && digit <= kind->value_mask)
        art_editor_choose (editor, digit, FALSE);
    else if (kind->medium == MEDIUM_CHROMA && digit <= PIXEL_BLACK)
        choose_chroma_colour (editor, digit);
    else if (kind->medium == MEDIUM_CHARACTERS && digit <= 1)
        art_editor_choose (editor, digit, TRUE);
    else
        return FALSE;
    return TRUE;
}

gboolean
art_keys_handle (ArtEditor *editor, guint key, GdkModifierType modifiers)
{
    Cell direction = direction_of (key);
    int length = modifiers & GDK_SHIFT_MASK ? LONG_STEP : 1;

    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return FALSE;
    if (direction.x || direction.y) {
        step (editor, (Cell){ direction.x * length, direction.y * length });
        return TRUE;
    }
    return art_editor_pen (editor).tool == ART_TOOL_TEXT ? type (editor, key) : draw (editor, key);
}
