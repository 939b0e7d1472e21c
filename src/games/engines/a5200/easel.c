#include "games/engines/a5200/easel.h"

#include "games/engines/a5200/high-scores.h"
#include "games/words/wording.h"
#include "machines/machine.h"
#include "project/art-json.h"

#define AUTHOR_GAP 5
#define LEGEND_PITCH 10
#define PROMPT_TOP 177
#define LABEL_WIDTH 23
#define LEAST_LEGEND_GAP 6
#define LEGEND_WIDTH (A5200_CANVAS_WIDTH - 2 * WORD_GAP)
#define NAME_SCALE 3
#define VERDICT_SCALE 2

static guint
first_sheet_in (const Art *art, SheetGroup group)
{
    guint sheet = 0;

    while (art->kind->sheets[sheet].group != group)
        sheet++;
    return sheet;
}

static A5200Font
font_of (const Art *art)
{
    const guint letters = first_sheet_in (art, GROUP_LETTERING);

    return (A5200Font){ art_frame (art, letters, 0), art_frame (art, letters + 1, 0),
                        art_frame (art, letters + 2, 0) };
}

A5200Font
gallery_font (const Project *project)
{
    return font_of (project_art (project, ART_A5200));
}

void
easel_init (Easel *easel, const Project *project)
{
    const Art *art = project_art (project, ART_A5200);
    const guint8 *colors = art_frame (art, first_sheet_in (art, GROUP_COLOURS), 0);
    const Gallery *gallery = art->kind->sheets[first_sheet_in (art, GROUP_TITLE)].screen->data;

    *easel = (Easel){ project, gallery, art, colors, gallery->choose_inks (colors), font_of (art) };
}

static int
measure (const A5200Font *font, const char *text)
{
    return a5200_measure (&(A5200Pen){ font, 0, 0, 1, 1 }, text);
}

int
easel_measure (const Easel *easel, const char *phrase)
{
    return measure (&easel->font, wording_say (easel->project, phrase));
}

/* A phrase that is cut in several places is reported at its shortest. */
static void
note_cut (Easel *easel, const char *phrase, const char *shown)
{
    const char *noted = easel->cuts ? g_hash_table_lookup (easel->cuts, phrase) : NULL;

    if (easel->cuts && (!noted || strlen (shown) < strlen (noted)))
        g_hash_table_insert (easel->cuts, (char *) phrase, g_strdup (shown));
}

/* Returns the project's words for @phrase, which are to be centred in @height lines. */
static const char *
say_centred (Easel *easel, int height, const char *phrase)
{
    const char *text = wording_say (easel->project, phrase);
    g_autofree char *spelled = a5200_spell (text);
    g_autofree char *shown = a5200_dup_shown_text (&easel->font, height, text);

    if (g_str_has_suffix (shown, A5200_ELLIPSIS) && !g_str_equal (shown, spelled))
        note_cut (easel, phrase, shown);
    return text;
}

static void
centre_text (Easel *easel, guint8 ink, int y, const char *text)
{
    a5200_write_centred (&easel->canvas, &(A5200Pen){ &easel->font, ink, 0, 1, 1 }, y,
                         A5200_GLYPH_HEIGHT, text);
}

static void
centre_large_text (Easel *easel, int scale, int y, int height, const char *text)
{
    A5200Pen pen = { &easel->font, easel->inks.bright, easel->inks.shadow, scale, scale + 1 };

    a5200_write_centred (&easel->canvas, &pen, y, height, text);
}

void
easel_write_name (Easel *easel, guint8 ink, int y)
{
    centre_text (easel, ink, y, easel->project->title);
}

void
easel_write_centred (Easel *easel, guint8 ink, int y, const char *phrase)
{
    centre_text (easel, ink, y, say_centred (easel, A5200_GLYPH_HEIGHT, phrase));
}

void
easel_write_large (Easel *easel, int y, int height, const char *phrase)
{
    centre_large_text (easel, VERDICT_SCALE, y, height, say_centred (easel, height, phrase));
}

static char *
dup_fitting_words (Easel *easel, const A5200Font *font, int width, const char *phrase)
{
    const char *text = wording_say (easel->project, phrase);
    char *shown = a5200_dup_fitting_text (font, width, text);

    if (measure (font, text) > width)
        note_cut (easel, phrase, shown);
    return shown;
}

int
easel_write_in_slot (Easel *easel, guint8 ink, Slot slot, int y, const char *phrase)
{
    const int usual_room = slot.end - 1 - slot.x, room = slot.end - WORD_GAP - slot.left;
    const int own_width = easel_measure (easel, phrase);
    g_autoptr (Art) defaults = NULL;
    g_autofree char *shown = NULL;
    A5200Font font = easel->font;
    int width;

    if (own_width > usual_room) {
        defaults = art_new_default (easel->art->kind);
        font = font_of (defaults);
        width = measure (&font, wording_say (easel->project, phrase));
        if (width > usual_room && (own_width <= room || own_width <= width))
            font = easel->font;
    }
    shown = dup_fitting_words (easel, &font, MAX (room, usual_room), phrase);
    width = measure (&font, shown);
    if (width > usual_room)
        slot.x = slot.end - WORD_GAP - width;
    a5200_write (&easel->canvas, &(A5200Pen){ &font, ink, 0, 1, 1 }, slot.x, y, shown);
    return slot.x;
}

void
easel_write_label (Easel *easel, guint8 ink, int left_column, int column, int y, const char *phrase)
{
    const int left = left_column * A5200_PIXELS_PER_BYTE, end = column * A5200_PIXELS_PER_BYTE;

    easel_write_in_slot (
        easel, ink, (Slot){ left > 0 ? left + WORD_GAP : 0, end - LABEL_WIDTH, end }, y, phrase);
}

void
easel_write_verdict (Easel *easel, int top, int column, int line, const char *phrase)
{
    easel_write_large (easel, top, line - top, phrase);
    easel_write_label (easel, easel->inks.plain, 0, column, line, easel->gallery->score_label);
}

static char *
dup_credit (const Project *project)
{
    return g_strconcat (wording_say (project, "By"), " ", project->author, NULL);
}

static void
draw_scene (Easel *easel)
{
    const Gallery *gallery = easel->gallery;
    g_autofree char *author = a5200_spell (easel->project->author);
    g_autofree char *credit = dup_credit (easel->project);

    centre_large_text (easel, NAME_SCALE, 0, gallery->author_top - AUTHOR_GAP,
                       easel->project->title);
    if (*author)
        centre_text (easel, easel->inks.plain, gallery->author_top, credit);
    gallery->draw_scenery (easel);
}

/* As machines/a800/joystick.s reads them. */
static const char *
name_on_computer (const char *control)
{
    static const char *const names[][2] = {
        { "Lower button", "Button" }, { "Top button", "X" }, { "Keypad #", "C" },
        { "Keypad *", "M" },          { "Pause", "P" },      { "Reset", "R" },
    };

    for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
        if (g_str_equal (control, names[i][0]))
            return names[i][1];
    return control;
}

static const char *
find_legend_phrase (const Easel *easel, int line, int column)
{
    const Gallery *gallery = easel->gallery;
    Legend *other = gallery->find_other_legend ? gallery->find_other_legend (easel->project) : NULL;
    const char *phrase = (other ? *other : gallery->legend)[line][column];

    if (easel->is_for_computer && gallery->computer_legend)
        return (*gallery->computer_legend)[line][column];
    return easel->is_for_computer && column == 0 ? name_on_computer (phrase) : phrase;
}

static int
measure_legend (const Easel *easel, int column)
{
    int width = 0;

    for (int i = 0; i < LEGEND_LINES; i++)
        width = MAX (width, easel_measure (easel, find_legend_phrase (easel, i, column)));
    return width;
}

static void
write_legend (Easel *easel, guint8 ink, int column, int x, int width)
{
    for (int i = 0; i < LEGEND_LINES; i++) {
        g_autofree char *shown =
            dup_fitting_words (easel, &easel->font, width, find_legend_phrase (easel, i, column));

        a5200_write (&easel->canvas, &(A5200Pen){ &easel->font, ink, 0, 1, 1 }, x,
                     easel->gallery->legend_top + i * LEGEND_PITCH, shown);
    }
}

/* Wide words push the two columns apart. If both cannot fit, neither is cut to less than half. */
static void
draw_legend (Easel *easel)
{
    const int room = LEGEND_WIDTH - LEAST_LEGEND_GAP;
    const int controls = measure_legend (easel, 0), actions = measure_legend (easel, 1);
    const int control_width = MIN (controls, MAX (room / 2, room - actions));
    const int action_width = MIN (actions, room - control_width);
    const int action_offset = CLAMP (LEGEND_ACTION_X - LEGEND_CONTROL_X,
                                     control_width + LEAST_LEGEND_GAP, LEGEND_WIDTH - action_width);
    const int left =
        MIN (LEGEND_CONTROL_X, (A5200_CANVAS_WIDTH - action_offset - action_width) / 2);

    write_legend (easel, easel->inks.control, 0, left, control_width);
    write_legend (easel, easel->inks.plain, 1, left + action_offset, action_width);
}

static void
compose_title (Easel *easel)
{
    draw_scene (easel);
    draw_legend (easel);
    easel_write_centred (easel, easel->inks.bright, PROMPT_TOP, "Press Start");
}

char *
gallery_dup_shown_title (const Project *project)
{
    Easel easel;

    easel_init (&easel, project);
    return a5200_dup_shown_text (&easel.font, easel.gallery->author_top - AUTHOR_GAP,
                                 project->title);
}

char *
gallery_dup_shown_author (const Project *project)
{
    const A5200Font font = font_of (project_art (project, ART_A5200));
    g_autofree char *by = a5200_spell (wording_say (project, "By"));
    g_autofree char *credit = dup_credit (project);
    g_autofree char *shown = a5200_dup_shown_text (&font, A5200_GLYPH_HEIGHT, credit);

    return g_strchug (g_strdup (g_str_has_prefix (shown, by) ? shown + strlen (by) : ""));
}

void
gallery_compose_title (const Project *project, guint8 *values)
{
    Easel easel;

    easel_init (&easel, project);
    compose_title (&easel);
    memcpy (values, &easel.canvas, sizeof easel.canvas);
}

gboolean
gallery_title_is_composed (const Project *project)
{
    const Art *art = project_art (project, ART_A5200);

    return art_is_composed (art, first_sheet_in (art, GROUP_TITLE));
}

/* Changes the 5200's legend for the computer's, unless the designer has drawn over it. */
static void
change_legend (Easel *easel)
{
    const int top = easel->gallery->legend_top;
    const gsize size = sizeof easel->canvas.pixels[0] * LEGEND_LINES * LEGEND_PITCH;
    guint8 *shown = (guint8 *) &easel->canvas + top * sizeof easel->canvas.pixels[0];
    g_autofree Easel *other = g_new (Easel, 1);
    const guint8 *composed = (guint8 *) &other->canvas + top * sizeof easel->canvas.pixels[0];

    easel_init (other, easel->project);
    compose_title (other);
    if (memcmp (shown, composed, size) != 0)
        return;
    easel_init (other, easel->project);
    other->is_for_computer = TRUE;
    compose_title (other);
    memcpy (shown, composed, size);
}

static void
draw_title (Easel *easel)
{
    g_autofree guint8 *pixels = project_dup_sheet (
        easel->project, (SheetId){ ART_A5200, first_sheet_in (easel->art, GROUP_TITLE) });

    memcpy (&easel->canvas, pixels, sizeof easel->canvas);
}

void
gallery_pack (const Project *project, TargetId target, guint picture, GByteArray *packed)
{
    PictureKind kind;
    Easel easel;

    easel_init (&easel, project);
    kind = easel.gallery->pictures[picture];
    if (picture == PICTURE_TITLE) {
        draw_title (&easel);
        if (target == TARGET_A800)
            change_legend (&easel);
        kind.bottom = A5200_CANVAS_HEIGHT;
    } else {
        kind.draw (&easel, kind.phrase);
    }
    a5200_canvas_pack (&easel.canvas, kind.top, kind.bottom - kind.top, packed);
}

void
gallery_find_cuts (const Project *project, GHashTable *cuts)
{
    Easel easel;

    easel_init (&easel, project);
    easel.cuts = cuts;
    compose_title (&easel);
    easel.is_for_computer = TRUE;
    draw_legend (&easel);
    if (project->has_high_scores)
        a5200_high_scores_draw (&easel);
    for (guint i = 0; i < easel.gallery->n_pictures; i++)
        if (easel.gallery->pictures[i].draw)
            easel.gallery->pictures[i].draw (&easel, easel.gallery->pictures[i].phrase);
}

gsize
gallery_title_size (const Project *project)
{
    g_autoptr (GByteArray) packed = g_byte_array_new ();

    gallery_pack (project, TARGET_A5200, PICTURE_TITLE, packed);
    return packed->len;
}
