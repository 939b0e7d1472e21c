#include "app/art/art-palette.h"

#include "app/parts/colour-button.h"
#include "app/parts/swatches.h"
#include "app/pictures/sheet-picture.h"
#include "games/art/pixel-art.h"
#include "machines/a5200/palette.h"
#include "machines/zx81/charset.h"
#include "machines/zx81/chroma.h"

#include <glib/gi18n-lib.h>

#define COLUMNS 8
#define CHARACTER_SIZE 16
#define COLOUR_WIDTH 18
#define COLOUR_HEIGHT 14
#define CHROMA_COLUMNS 7
#define CHROMA_SIZE 20
#define CLEAR_SQUARES 4

struct _ArtPalette {
    AdwBin parent_instance;
    ArtEditor *editor;
    GtkBox *box;
    GtkFlowBox *quarters; /* or NULL */
    GtkFlowBox *values;
    GPtrArray *colour_buttons; /* one for each ink */
};

G_DEFINE_FINAL_TYPE (ArtPalette, art_palette, ADW_TYPE_BIN)

static void
swatch_activated_cb (ArtPalette *self, GtkFlowBoxChild *child, GtkFlowBox *swatches)
{
    art_editor_choose (self->editor, swatches_value (child), swatches == self->quarters);
}

static void
add_heading (ArtPalette *self, const char *text)
{
    gtk_box_append (self->box, heading_new (text));
}

static GtkFlowBox *
add_section (ArtPalette *self, const char *heading, GtkFlowBox *swatches)
{
    add_heading (self, heading);
    gtk_box_append (self->box, GTK_WIDGET (swatches));
    g_signal_connect_swapped (swatches, "child-activated", G_CALLBACK (swatch_activated_cb), self);
    return swatches;
}

static void
add_named_value (GtkFlowBox *swatches, guint value, const char *name, GtkWidget *picture)
{
    GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));

    gtk_box_append (box, picture);
    gtk_box_append (
        box, g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    gtk_widget_add_css_class (GTK_WIDGET (swatches), "named");
    swatches_add (swatches, value, name, GTK_WIDGET (box));
}

static void
paint_stretched (GtkDrawingArea *area, cairo_t *cr, cairo_surface_t *picture, int width, int height)
{
    g_autoptr (cairo_surface_t) stretched =
        pixels_stretch (picture, width, height, gtk_widget_get_scale_factor (GTK_WIDGET (area)));

    cairo_set_source_surface (cr, stretched, 0, 0);
    cairo_paint (cr);
}

static void
draw_character (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer code)
{
    g_autoptr (cairo_surface_t) glyph = sheet_picture_new_character (GPOINTER_TO_UINT (code));

    paint_stretched (area, cr, glyph, width, height);
}

static GtkWidget *
character_picture_new (guint code)
{
    GtkWidget *picture = swatch_new (0, CHARACTER_SIZE, CHARACTER_SIZE);

    g_object_set (picture, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_character,
                                    GUINT_TO_POINTER (code), NULL);
    return picture;
}

static void
offer_characters (ArtPalette *self)
{
    self->quarters = add_section (self, _ ("Block Pixels"), swatches_new (_ ("Block Pixels"), 2));
    add_named_value (self->quarters, 0, _ ("White"), character_picture_new (ZX81_SPACE));
    add_named_value (self->quarters, 1, _ ("Black"), character_picture_new (ZX81_INVERSE));
    self->values = add_section (self, _ ("Characters"), swatches_new (_ ("Characters"), COLUMNS));
    for (guint code = 0; code <= G_MAXUINT8; code++) {
        g_autofree char *name = NULL;
        g_autofree char *text = NULL;

        if (!zx81_code_is_displayable (code))
            continue;
        text = zx81_code_dup_text (code);
        if (!text)
            name = g_strdup_printf (_ ("Graphic %u"), code);
        else
            name =
                g_strdup_printf (code & ZX81_INVERSE ? _ ("Inverse %s") : _ ("Character %s"), text);
        swatches_add (self->values, code, name, character_picture_new (code));
    }
}

static void
colour_chosen_cb (ArtPalette *self, guint colour, GtkWidget *button)
{
    guint value = 0;

    g_ptr_array_find (self->colour_buttons, button, &value);
    art_editor_set_colour (self->editor, &art_editor_kind (self->editor)->inks[value], colour);
}

static void
draw_ink (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer value)
{
    ArtPalette *self = TILESPOOL_ART_PALETTE (
        gtk_widget_get_ancestor (GTK_WIDGET (area), art_palette_get_type ()));
    const Ink *ink = &art_editor_kind (self->editor)->inks[GPOINTER_TO_UINT (value)];

    swatch_paint (cr, a5200_palette ()[art_ink_colour (art_editor_art (self->editor), ink)]);
}

static void
offer_inks (ArtPalette *self, const SheetKind *kind)
{
    GtkBox *buttons = g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL);

    self->values = add_section (self, _ ("Draw With"), swatches_new (_ ("Inks"), 1));
    for (guint value = 0; value <= kind->value_mask; value++) {
        g_autofree char *name =
            art_editor_dup_name (self->editor, kind->inks[value].name, kind->inks[value].owner);
        g_autofree char *purpose = g_strdup_printf (_ ("%s colour"), name);
        GtkWidget *button = colour_button_new (purpose, 0);
        GtkWidget *picture = swatch_new (0, 2 * COLOUR_WIDTH, COLOUR_WIDTH);

        gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_ink,
                                        GUINT_TO_POINTER (value), NULL);
        g_signal_connect_object (self->editor, "changed", G_CALLBACK (gtk_widget_queue_draw),
                                 picture, G_CONNECT_SWAPPED);
        add_named_value (self->values, value, name, picture);
        g_signal_connect_swapped (button, "chosen", G_CALLBACK (colour_chosen_cb), self);
        g_ptr_array_add (self->colour_buttons, button);
        gtk_box_append (buttons, button);
    }
    add_heading (self, _ ("Change Colours"));
    gtk_box_append (self->box, GTK_WIDGET (buttons));
}

static void
draw_clear (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
    static const guint8 clear[CLEAR_SQUARES * CLEAR_SQUARES] = { PIXEL_CLEAR };
    g_autoptr (cairo_surface_t) squares =
        sheet_picture_new_chroma (clear, CLEAR_SQUARES, CLEAR_SQUARES);

    paint_stretched (area, cr, squares, width, height);
}

static void
add_chroma_colour (ArtPalette *self, guint colour)
{
    static const char *const names[CHROMA_COLOURS] = {
        NC_ ("colour", "Clear"),         NC_ ("colour", "Blue"),
        NC_ ("colour", "Red"),           NC_ ("colour", "Magenta"),
        NC_ ("colour", "Green"),         NC_ ("colour", "Cyan"),
        NC_ ("colour", "Yellow"),        NC_ ("colour", "Grey"),
        NC_ ("colour", "Black"),         NC_ ("colour", "Bright blue"),
        NC_ ("colour", "Bright red"),    NC_ ("colour", "Bright magenta"),
        NC_ ("colour", "Bright green"),  NC_ ("colour", "Bright cyan"),
        NC_ ("colour", "Bright yellow"), NC_ ("colour", "White"),
    };
    const char *name = g_dpgettext2 (GETTEXT_PACKAGE, "colour", names[colour]);
    const guint digit = colour > PIXEL_BLACK ? colour - CHROMA_BRIGHT : colour;
    g_autofree char *tooltip = colour > PIXEL_BLACK
                                   ? g_strdup_printf ("%s (%u, %u)", name, digit, digit)
                                   : g_strdup_printf ("%s (%u)", name, digit);
    GtkWidget *picture = swatch_new (chroma_rgb (colour), CHROMA_SIZE, CHROMA_SIZE);

    if (colour == PIXEL_CLEAR)
        gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_clear, NULL, NULL);
    swatches_add (self->values, colour, name, picture);
    gtk_widget_set_tooltip_text (gtk_widget_get_parent (picture), tooltip);
}

/* Each bright colour is below its plain one. */
static void
offer_chroma_colours (ArtPalette *self, const SheetKind *kind)
{
    self->values =
        add_section (self, _ ("Draw With"), swatches_new (_ ("Colours"), CHROMA_COLUMNS));
    for (guint colour = PIXEL_CLEAR + 1; colour < CHROMA_COLOURS; colour++)
        if (colour != PIXEL_BLACK)
            add_chroma_colour (self, colour);
    add_chroma_colour (self, PIXEL_BLACK);
    if (pixel_art_has_clear (kind))
        add_chroma_colour (self, PIXEL_CLEAR);
}

static void
rebuild (ArtPalette *self, const SheetKind *kind)
{
    self->box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
    self->quarters = NULL;
    g_ptr_array_set_size (self->colour_buttons, 0);
    if (kind->medium == MEDIUM_CHARACTERS)
        offer_characters (self);
    else if (kind->medium == MEDIUM_PIXELS)
        offer_inks (self, kind);
    else if (kind->medium == MEDIUM_CHROMA)
        offer_chroma_colours (self, kind);
    else
        self->values =
            add_section (self, _ ("Colours"), swatches_new_colours (COLOUR_WIDTH, COLOUR_HEIGHT));
    adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->box));
}

static void
art_palette_update (gpointer owner, ArtChange change)
{
    ArtPalette *self = owner;
    Drawing drawing = art_editor_drawing (self->editor, art_editor_frame (self->editor));
    const SheetKind *kind = drawing.kind;
    Pen pen = art_editor_pen (self->editor);

    /* Every sheet of characters offers the same characters, so they need no rebuilding. */
    if (change & ART_CHANGE_NAMES && !(self->quarters && kind->medium == MEDIUM_CHARACTERS))
        rebuild (self, kind);
    for (guint i = 0; change & ART_CHANGE_PROJECT && i < self->colour_buttons->len; i++)
        g_object_set (self->colour_buttons->pdata[i], "colour",
                      art_ink_colour (art_editor_art (self->editor), &kind->inks[i]), NULL);
    if (self->quarters)
        gtk_flow_box_unselect_all (pen.in_quarters ? self->values : self->quarters);
    swatches_select (pen.in_quarters ? self->quarters : self->values,
                     art_editor_chooses_in_place (self->editor)
                         ? drawing_get (&drawing, art_editor_cursor (self->editor))
                         : pen.value);
}

GtkWidget *
art_palette_new (ArtEditor *editor)
{
    ArtPalette *self = g_object_new (art_palette_get_type (), NULL);

    self->editor = editor;
    art_editor_watch (editor, self, art_palette_update);
    return GTK_WIDGET (self);
}

static void
art_palette_finalize (GObject *object)
{
    g_ptr_array_unref (TILESPOOL_ART_PALETTE (object)->colour_buttons);
    G_OBJECT_CLASS (art_palette_parent_class)->finalize (object);
}

static void
art_palette_class_init (ArtPaletteClass *class)
{
    G_OBJECT_CLASS (class)->finalize = art_palette_finalize;
}

static void
art_palette_init (ArtPalette *self)
{
    self->colour_buttons = g_ptr_array_new ();
}
