#include "app/files/art-proof.h"

#include "formats/importer.h"
#include "games/art/sheet-pixels.h"
#include "machines/zx81/charset.h"
#include "project/area.h"

#include <math.h>

#define GAP 2
#define BAND_GAP 4 /* more, between one pair of rows and the next */
#define MOST_SLOTS 256
#define NO_SHEET (-1)
#define TILE_BACKDROP 0.6 /* a grey on which both white tiles and black ones have edges */

/* One frame, for each machine that has it. */
typedef struct {
    int sheets[N_STOCK_ART_SETS];
    guint frame;
} Slot;

static gboolean
is_shown (const Project *before, const Project *after, SheetId id)
{
    return schema_sheet (after->schema, id)->medium != MEDIUM_COLOURS &&
           import_changes_sheet (before, after, id);
}

static gboolean
follows (const Schema *schema, SheetId id, SheetId leader)
{
    const Twin *twin = schema_sheet (schema, id)->twin;

    return twin && twin->id.art == leader.art && twin->id.sheet == leader.sheet;
}

static void
add_slots (GArray *slots, const Schema *schema, Slot slot)
{
    guint n_frames = 0;

    for (ArtSet set = 0; set < N_STOCK_ART_SETS; set++)
        if (slot.sheets[set] != NO_SHEET)
            n_frames = MAX (n_frames, schema->art[set]->sheets[slot.sheets[set]].n_frames);
    for (; slot.frame < n_frames && slots->len < MOST_SLOTS; slot.frame++)
        g_array_append_val (slots, slot);
}

/* A sheet is shown with its twin, even if only one of them has changed. */
static GArray *
list_slots (const Project *before, const Project *after)
{
    const Schema *schema = after->schema;
    const guint n_zx81 = schema->art[ART_ZX81]->n_sheets;
    g_autofree gboolean *is_listed = g_new0 (gboolean, n_zx81);
    GArray *slots = g_array_new (FALSE, FALSE, sizeof (Slot));

    for (SheetId id = { ART_A5200 }; id.sheet < schema->art[id.art]->n_sheets; id.sheet++) {
        SheetId twin = { ART_ZX81 };
        gboolean has_twin;

        while (twin.sheet < n_zx81 && !follows (schema, twin, id))
            twin.sheet++;
        has_twin = twin.sheet < n_zx81;
        if (!is_shown (before, after, id) && !(has_twin && is_shown (before, after, twin)))
            continue;
        add_slots (slots, schema,
                   (Slot){ { has_twin ? (int) twin.sheet : NO_SHEET, (int) id.sheet } });
        if (has_twin)
            is_listed[twin.sheet] = TRUE;
    }
    for (SheetId id = { ART_ZX81 }; id.sheet < n_zx81; id.sheet++)
        if (!is_listed[id.sheet] && is_shown (before, after, id))
            add_slots (slots, schema, (Slot){ { (int) id.sheet, NO_SHEET } });
    return slots;
}

static int
widening_of (const Project *project, ArtSet set)
{
    return (int) lround (game_engine_for_art (game_of (project->schema), set)->pixel_aspect);
}

/* In the machine's pixels. Empty if the slot has no frame for @machine. */
static Area
measure_frame (const Project *project, const Slot *slot, ArtSet set)
{
    const SheetKind *kind;
    int dots;

    if (slot->sheets[set] == NO_SHEET)
        return NO_AREA;
    kind = &project->schema->art[set]->sheets[slot->sheets[set]];
    dots = kind->medium == MEDIUM_CHARACTERS ? ZX81_GLYPH_SIZE : 1;
    return slot->frame < kind->n_frames
               ? (Area){ 0, 0, (int) kind->width * dots, (int) kind->height * dots }
               : NO_AREA;
}

static void
draw_frame (cairo_t *cr, const Project *project, const Slot *slot, ArtSet set, Cell corner)
{
    const Area size = measure_frame (project, slot, set);
    g_autoptr (cairo_surface_t) image = NULL;

    if (size.width == 0)
        return;
    image = surface_new (size.width, size.height, NULL);
    sheet_draw_pixels (project_art (project, set), slot->sheets[set], slot->frame, FALSE,
                       size.width, size.height, surface_row (image, 0));
    cairo_surface_mark_dirty (image);
    cairo_save (cr);
    cairo_translate (cr, corner.x, corner.y);
    cairo_scale (cr, widening_of (project, set), 1);
    cairo_set_source_surface (cr, image, 0, 0);
    cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
    cairo_paint (cr);
    cairo_restore (cr);
}

/* The room that any one slot needs, and in @tops how far down it each machine's frame is. */
static Area
measure_slots (const Project *project, const GArray *slots, int *tops)
{
    Area pitch = { 0 };

    for (ArtSet set = 0; set < N_STOCK_ART_SETS; set++) {
        tops[set] = pitch.height;
        for (guint i = 0; i < slots->len; i++) {
            const Area size = measure_frame (project, &g_array_index (slots, Slot, i), set);

            pitch.width = MAX (pitch.width, size.width * widening_of (project, set) + GAP);
            if (size.height > 0)
                pitch.height = MAX (pitch.height, tops[set] + size.height + GAP);
        }
    }
    pitch.height += BAND_GAP;
    return pitch;
}

static gboolean
is_lettering (const Schema *schema, const Slot *slot)
{
    const int sheet = slot->sheets[ART_A5200];

    return sheet != NO_SHEET && schema->art[ART_A5200]->sheets[sheet].group == GROUP_LETTERING;
}

cairo_surface_t *
art_proof_draw (const Project *before, const Project *after)
{
    g_autoptr (GArray) slots = list_slots (before, after);
    const int count = (int) slots->len;
    int tops[N_STOCK_ART_SETS], columns;
    const Area pitch = measure_slots (after, slots, tops);
    cairo_surface_t *page;
    cairo_t *cr;
    double grey;

    if (count == 0)
        return NULL;
    columns = MIN (count, (int) ceil (sqrt ((double) count * pitch.height / pitch.width)));
    page = surface_new (columns * pitch.width + GAP,
                        (count + columns - 1) / columns * pitch.height + GAP - BAND_GAP, NULL);
    if (!page)
        return NULL;

    cr = cairo_create (page);
    grey = is_lettering (after->schema, &g_array_index (slots, Slot, 0)) ? 0 : TILE_BACKDROP;
    cairo_set_source_rgb (cr, grey, grey, grey);
    cairo_paint (cr);
    for (int i = 0; i < count; i++)
        for (ArtSet set = 0; set < N_STOCK_ART_SETS; set++)
            draw_frame (cr, after, &g_array_index (slots, Slot, i), set,
                        (Cell){ GAP + i % columns * pitch.width,
                                GAP + i / columns * pitch.height + tops[set] });
    cairo_destroy (cr);
    return page;
}
