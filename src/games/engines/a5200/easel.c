#include "games/engines/a5200/easel.h"

#include "machines/machine.h"
#include "project/art-json.h"

#define AUTHOR_GAP 5
#define LEGEND_PITCH 10
#define PROMPT_TOP 177
#define LABEL_WIDTH 23
#define LEAST_LEGEND_GAP 6
#define CREDIT "BY "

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
measure (const Easel *easel, const char *text)
{
    return a5200_measure (&(A5200Pen){ &easel->font, 0, 0, 1, 1 }, text);
}

void
easel_write (Easel *easel, guint8 ink, int x, int y, const char *text)
{
    a5200_write (&easel->canvas, &(A5200Pen){ &easel->font, ink, 0, 1, 1 }, x, y, text);
}

void
easel_write_before (Easel *easel, guint8 ink, int x, int end, int y, const char *text)
{
    g_autoptr (Art) art =
        x + measure (easel, text) < end ? art_ref (easel->art) : art_new_default (easel->art->kind);
    const A5200Font font = font_of (art);

    a5200_write (&easel->canvas, &(A5200Pen){ &font, ink, 0, 1, 1 }, x, y, text);
}

void
easel_write_centred (Easel *easel, guint8 ink, int y, const char *text)
{
    a5200_write_centred (&easel->canvas, &(A5200Pen){ &easel->font, ink, 0, 1, 1 }, y,
                         A5200_GLYPH_HEIGHT, text);
}

void
easel_write_large (Easel *easel, int scale, int y, int height, const char *text)
{
    A5200Pen pen = { &easel->font, easel->inks.bright, easel->inks.shadow, scale, scale + 1 };

    a5200_write_centred (&easel->canvas, &pen, y, height, text);
}

void
easel_write_label (Easel *easel, guint8 ink, int column, int y, const char *text)
{
    const int end = column * A5200_PIXELS_PER_BYTE;

    easel_write_before (easel, ink, end - LABEL_WIDTH, end, y, text);
}

void
easel_write_verdict (Easel *easel, int top, int column, int line, const char *text)
{
    easel_write_large (easel, 2, top, line - top, text);
    easel_write_label (easel, easel->inks.plain, column, line, easel->gallery->score_label);
}

static void
draw_scene (Easel *easel)
{
    const Gallery *gallery = easel->gallery;
    g_autofree char *author = a5200_spell (easel->project->author);
    g_autofree char *credit = g_strconcat (CREDIT, author, NULL);

    easel_write_large (easel, 3, 0, gallery->author_top - AUTHOR_GAP, easel->project->title);
    if (*author)
        easel_write_centred (easel, easel->inks.plain, gallery->author_top, credit);
    gallery->draw_scenery (easel);
}

/* Wide letters push the two columns apart. */
static void
draw_legend (Easel *easel)
{
    const Gallery *gallery = easel->gallery;
    int action_offset = LEGEND_ACTION_X - LEGEND_CONTROL_X, action_width = 0, left;

    for (int i = 0; i < LEGEND_LINES; i++) {
        action_offset =
            MAX (action_offset, measure (easel, gallery->legend[i][0]) + LEAST_LEGEND_GAP);
        action_width = MAX (action_width, measure (easel, gallery->legend[i][1]));
    }
    left = MIN (LEGEND_CONTROL_X, (A5200_CANVAS_WIDTH - action_offset - action_width) / 2);
    for (int i = 0; i < LEGEND_LINES; i++) {
        const int y = gallery->legend_top + i * LEGEND_PITCH;

        easel_write (easel, easel->inks.control, left, y, gallery->legend[i][0]);
        easel_write (easel, easel->inks.plain, left + action_offset, y, gallery->legend[i][1]);
    }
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
    g_autofree char *credit = g_strconcat (CREDIT, project->author, NULL);
    g_autofree char *shown = a5200_dup_shown_text (&font, A5200_GLYPH_HEIGHT, credit);

    return g_strdup (g_str_has_prefix (shown, CREDIT) ? shown + strlen (CREDIT) : "");
}

void
gallery_compose_title (const Project *project, guint8 *values)
{
    Easel easel;

    easel_init (&easel, project);
    draw_scene (&easel);
    draw_legend (&easel);
    easel_write_centred (&easel, easel.inks.bright, PROMPT_TOP, "Press Start");
    memcpy (values, &easel.canvas, sizeof easel.canvas);
}

gboolean
gallery_title_is_composed (const Project *project)
{
    const Art *art = project_art (project, ART_A5200);

    return art_is_composed (art, first_sheet_in (art, GROUP_TITLE));
}

static void
draw_title (Easel *easel)
{
    g_autofree guint8 *pixels = project_dup_sheet (
        easel->project, (SheetId){ ART_A5200, first_sheet_in (easel->art, GROUP_TITLE) });

    memcpy (&easel->canvas, pixels, sizeof easel->canvas);
}

void
gallery_pack (const Project *project, guint picture, GByteArray *packed)
{
    PictureKind kind;
    Easel easel;

    easel_init (&easel, project);
    kind = easel.gallery->pictures[picture];
    if (picture == PICTURE_TITLE) {
        draw_title (&easel);
        kind.bottom = A5200_CANVAS_HEIGHT;
    } else if (picture == PICTURE_SCENE) {
        draw_scene (&easel);
        kind.bottom = easel.gallery->legend_top;
    } else {
        kind.draw (&easel, kind.text);
    }
    a5200_canvas_pack (&easel.canvas, kind.top, kind.bottom - kind.top, packed);
}

gsize
gallery_title_size (const Project *project)
{
    g_autoptr (GByteArray) packed = g_byte_array_new ();

    gallery_pack (project, PICTURE_TITLE, packed);
    if (!gallery_title_is_composed (project))
        gallery_pack (project, PICTURE_SCENE, packed);
    return packed->len;
}
