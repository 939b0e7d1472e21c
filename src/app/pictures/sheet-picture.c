#include "app/pictures/sheet-picture.h"

#include "games/art/pixel-art.h"
#include "machines/a5200/palette.h"
#include "machines/zx81/charset.h"
#include "machines/zx81/chroma.h"

#include <math.h>

#define WIDEST_COLOURS 5 /* a long row of squares would be too thin to aim at */
#define CLEAR_GREY 0x383838
#define OTHER_CLEAR_GREY 0x484848

static cairo_surface_t *
picture_of_characters (const guint8 *codes, int columns, int rows)
{
    static const guint32 white_and_black[] = { 0xFFFFFF, 0x000000 };
    const int side = ZX81_GLYPH_SIZE, width = columns * side;
    g_autofree guint8 *pixels = g_malloc ((gsize) width * rows * side);

    for (int i = 0; i < columns * rows; i++) {
        guint8 *corner = pixels + i / columns * side * width + i % columns * side;
        guint8 glyph[ZX81_GLYPH_SIZE];

        zx81_glyph (codes[i], glyph);
        for (int y = 0; y < side; y++)
            for (int x = 0; x < side; x++)
                corner[y * width + x] = glyph[y] >> (side - 1 - x) & 1;
    }
    return picture_to_surface (&(Picture){ width, rows * side, width, 1, pixels, white_and_black });
}

cairo_surface_t *
sheet_picture_new_character (guint8 code)
{
    return picture_of_characters (&code, 1, 1);
}

/* Clear pixels are a chequerboard of two greys that the Chroma does not have. */
cairo_surface_t *
sheet_picture_new_chroma (const guint8 *values, int width, int height)
{
    g_autofree guint8 *pixels = g_memdup2 (values, (gsize) width * height);
    guint32 palette[CHROMA_COLOURS + 1] = {
        [PIXEL_CLEAR] = CLEAR_GREY, [CHROMA_COLOURS] = OTHER_CLEAR_GREY
    };

    for (guint colour = PIXEL_CLEAR + 1; colour < CHROMA_COLOURS; colour++)
        palette[colour] = chroma_rgb (colour);
    for (int i = 0; i < width * height; i++)
        if (pixels[i] == PIXEL_CLEAR && (i % width + i / width) % 2)
            pixels[i] = CHROMA_COLOURS;
    return picture_to_surface (&(Picture){ width, height, width, 1, pixels, palette });
}

cairo_surface_t *
sheet_picture_new (const Art *art, const SheetKind *kind, const guint8 *values)
{
    int width = (int) kind->width, height = (int) kind->height;
    Picture picture = { width, height, width, 1, values, a5200_palette () };
    guint32 inks[G_MAXUINT8 + 1];

    if (kind->medium == MEDIUM_CHARACTERS)
        return picture_of_characters (values, width, height);
    if (kind->medium == MEDIUM_CHROMA)
        return sheet_picture_new_chroma (values, width, height);
    if (kind->medium == MEDIUM_PIXELS) {
        for (guint value = 0; value <= kind->value_mask; value++)
            inks[value] = a5200_palette ()[art_ink_colour (art, &kind->inks[value])];
        picture.palette = inks;
    }
    return picture_to_surface (&picture);
}

double
sheet_picture_aspect (Editor *editor, SheetId id)
{
    const SheetKind *kind = schema_sheet (editor_project (editor)->schema, id);
    double pixel_aspect = game_engine_for_art (editor_game (editor), id.art)->pixel_aspect;
    double shape = (double) kind->width / kind->height;

    return kind->medium == MEDIUM_COLOURS ? fmin (shape, WIDEST_COLOURS) : pixel_aspect * shape;
}

/* A list draws every sheet after each edit, and deriving them one by one would be slow. */
static guint8 *
dup_values (Editor *editor, SheetId id)
{
    const Project *project = editor_project (editor);
    const SheetKind *kind = schema_sheet (project->schema, id);
    const Art *art;

    if (kind->screen || id.art != editor_shown_set (editor))
        return project_dup_sheet (project, id);
    art = editor_shown_art (editor, project->tileset);
    return g_memdup2 (art_frame (art, id.sheet, 0),
                      art_n_frames (art, id.sheet) * sheet_frame_size (kind));
}

void
sheet_picture_fit (Editor *editor, SheetId id, guint frame, int repeats, GtkDrawingArea *area,
                   cairo_t *cr)
{
    const Project *project = editor_project (editor);
    const SheetKind *kind = schema_sheet (project->schema, id);
    g_autofree guint8 *values = dup_values (editor, id);
    g_autoptr (cairo_surface_t) native = sheet_picture_new (
        project_art (project, id.art), kind, values + frame * sheet_frame_size (kind));
    int room_across = gtk_widget_get_width (GTK_WIDGET (area));
    int room_down = gtk_widget_get_height (GTK_WIDGET (area));
    double aspect = sheet_picture_aspect (editor, id);
    int width = MIN (room_across, (int) lround (room_down * aspect)) / repeats * repeats;
    int height = MIN (room_down, (int) lround (room_across / aspect)) / repeats * repeats;
    int left = (room_across - width) / 2, top = (room_down - height) / 2;
    g_autoptr (cairo_surface_t) stretched = pixels_stretch (
        native, width / repeats, height / repeats, gtk_widget_get_scale_factor (GTK_WIDGET (area)));

    cairo_set_source_surface (cr, stretched, left, top);
    cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
    cairo_rectangle (cr, left, top, width, height);
    cairo_fill (cr);
    /* The outline keeps a white or black picture distinct from the background. */
    cairo_rectangle (cr, left + 0.5, top + 0.5, width - 1, height - 1);
    cairo_set_source_rgba (cr, 0.5, 0.5, 0.5, 0.5);
    cairo_set_line_width (cr, 1);
    cairo_stroke (cr);
}
