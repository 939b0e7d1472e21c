#include "games/words/text-picture.h"

#include "games/art/sheet-pixels.h"
#include "games/engines/a5200/easel.h"
#include "games/words/paging.h"
#include "games/words/stories.h"
#include "games/words/story-sheets.h"
#include "games/words/wording.h"
#include "machines/a5200/palette.h"
#include "machines/text-codes.h"
#include "machines/zx81/charset.h"
#include "project/tilesets.h"

#define OPAQUE 0xFF000000
#define ZX81_PAPER 0xFFFFFFFF
#define ZX81_INK OPAQUE
#define SPEECH_PAPER 0x00 /* on the 5200 */
#define SPEECH_INK 0x1C

/* A page, and where its first line begins, in pixels. */
typedef struct {
    TextPicture *picture;
    guint left;
    guint top;
    guint32 ink;
} Paper;

static guint
line_pitch (ArtSet art)
{
    return art == ART_ZX81 ? ZX81_GLYPH_SIZE : A5200_TEXT_PITCH;
}

static Paper
paper_new (ArtSet art, guint height, guint top, guint32 paper, guint32 ink)
{
    const guint width = art == ART_ZX81 ? ZX81_COLUMNS * ZX81_GLYPH_SIZE : A5200_CANVAS_WIDTH;
    TextPicture *picture = g_malloc (sizeof *picture + sizeof paper * width * height);

    *picture = (TextPicture){ width, height, art == ART_ZX81 ? 1 : 2 * A5200_PIXEL_ASPECT };
    for (guint i = 0; i < width * height; i++)
        picture->pixels[i] = paper;
    return (Paper){ picture, art == ART_ZX81 ? ZX81_GLYPH_SIZE : A5200_TEXT_LEFT, top, ink };
}

/* Returns how far the next character is from this one. */
static guint
draw_character (const Project *project, const Paper *paper, ArtSet art, gunichar c, guint32 *corner)
{
    const A5200Font font = gallery_font (project);
    guint8 bits[ZX81_GLYPH_SIZE] = { 0 };
    guint width = ZX81_GLYPH_SIZE;

    if (art == ART_ZX81)
        zx81_glyph (zx81_code_from_char (c), bits);
    else
        width = a5200_pack_glyph (&font, (char) c, bits) + 1;
    for (guint x = 0; x < width; x++)
        for (guint y = 0; y < A5200_GLYPH_HEIGHT; y++)
            if (art == ART_ZX81 ? bits[y] << x & 0x80 : bits[x] >> y & 1)
                corner[y * paper->picture->width + x] = paper->ink;
    return width;
}

static void
write_page (const Project *project, const Paper *paper, ArtSet art, const char *page)
{
    g_auto (GStrv) lines = g_strsplit (page, "\n", 0);

    for (gsize i = 0; lines[i]; i++) {
        g_autofree char *spelled = paging_spell (lines[i], art);
        guint32 *corner = paper->picture->pixels + paper->left +
                          (paper->top + i * line_pitch (art)) * paper->picture->width;

        for (const char *c = spelled; *c; c = g_utf8_next_char (c))
            corner += draw_character (project, paper, art, g_utf8_get_char (c), corner);
    }
}

static guint32
colour_of (guint8 colour)
{
    return OPAQUE | a5200_palette ()[colour];
}

static void
write_answers (const Project *project, Paper paper, ArtSet art)
{
    const int width = art == ART_ZX81 ? ANSWER_COLUMNS : ANSWER_PIXELS;
    g_autofree char *yes = paging_cut (project, wording_say (project, "Yes"), art, width);
    g_autofree char *no = paging_cut (project, wording_say (project, "No"), art, width);
    g_autofree char *line = g_strdup_printf ("  (%s)  %s", yes, no);

    paper.top += SPEECH_LINES * line_pitch (art);
    write_page (project, &paper, art, line);
}

GPtrArray *
text_picture_speech (const Project *project, const char *speech, gboolean is_question, ArtSet art)
{
    g_autoptr (GPtrArray) pages = paging_split_speech (project, speech);
    GPtrArray *pictures = g_ptr_array_new_with_free_func (g_free);
    const guint margin = line_pitch (art) / 2,
                height =
                    (is_question ? SPEECH_LINES + 1 : SPEECH_LINES) * line_pitch (art) + 2 * margin;

    for (guint i = 0; i < pages->len; i++) {
        const Paper paper =
            art == ART_ZX81
                ? paper_new (art, height, margin, ZX81_INK, ZX81_PAPER)
                : paper_new (art, height, margin, colour_of (SPEECH_PAPER), colour_of (SPEECH_INK));

        write_page (project, &paper, art, pages->pdata[i]);
        if (is_question && i + 1 == pages->len)
            write_answers (project, paper, art);
        g_ptr_array_add (pictures, paper.picture);
    }
    return pictures;
}

static Paper
story_paper_new (const Project *project, ArtSet art)
{
    g_autofree Easel *easel = g_new (Easel, 1);

    if (art == ART_ZX81)
        return paper_new (art, ZX81_ROWS * ZX81_GLYPH_SIZE, ZX81_STORY_ROW * ZX81_GLYPH_SIZE,
                          ZX81_PAPER, ZX81_INK);
    easel_init (easel, project);
    return paper_new (art, A5200_CANVAS_HEIGHT, A5200_STORY_TOP,
                      colour_of (easel->scenery_colors[0]),
                      colour_of (easel->scenery_colors[easel->inks.bright]));
}

GPtrArray *
text_picture_story (const Project *project, const Record *story, ArtSet art)
{
    g_autoptr (Project) plain = project_copy_with_tileset (project, NO_ID);
    g_autoptr (GArray) screens = story_lay_out (plain, story, art);
    GPtrArray *pictures = g_ptr_array_new_with_free_func (g_free);

    for (guint i = 0; i < screens->len; i++) {
        const StoryScreen *screen = &g_array_index (screens, StoryScreen, i);
        const Paper paper = story_paper_new (plain, art);
        const guint width = paper.picture->width;

        if (screen->sheet >= 0)
            sheet_draw_pixels (project_art (plain, art), screen->sheet, 0, FALSE, width,
                               art == ART_ZX81 ? STORY_PICTURE_ROWS * ZX81_GLYPH_SIZE
                                               : STORY_PICTURE_LINES,
                               paper.picture->pixels + (gsize) paper.top * width);
        write_page (plain, &paper, art, screen->text);
        g_ptr_array_add (pictures, paper.picture);
    }
    return pictures;
}
