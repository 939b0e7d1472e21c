#include "formats/sprite-contrast.h"

#include "formats/colour-choice.h"
#include "formats/cutout.h"
#include "games/art/art-edit.h"

#include <glib/gi18n-lib.h>

#define HUE_MASK 0xF0
#define BRIGHTEST 0x0E
#define VISIBLE 45000 /* as a colour_distance() */

/* The nearest shade of @colour's hue that shows against @background, or else the best there is. */
static guint8
find_visible_shade (guint8 colour, guint8 background)
{
    const guint32 *palette = a5200_palette ();
    guint8 best = colour;
    int most = MIN (colour_distance (palette[colour], palette[background]), VISIBLE);

    for (guint luminance = 0; luminance <= BRIGHTEST; luminance += 2) {
        const guint8 shade = (colour & HUE_MASK) | luminance;
        const int contrast = MIN (colour_distance (palette[shade], palette[background]), VISIBLE);

        if (contrast > most || (contrast == most && ABS (shade - colour) < ABS (best - colour))) {
            most = contrast;
            best = shade;
        }
    }
    return best;
}

void
sprite_contrast_ensure (Import *import)
{
    Project *project = import->project;
    const ArtKind *art = project->schema->art[ART_A5200];

    for (const SheetKind *kind = art->sheets; kind < art->sheets + art->n_sheets; kind++) {
        guint8 colour, shade;

        /* A sprite with more inks than one is drawn in the scenery's colours. */
        if (kind->group != GROUP_SPRITES || kind->value_mask != 1 ||
            kind->inks[1].sheet == kind->inks[0].sheet)
            continue;
        colour = art_ink_colour (project_art (project, ART_A5200), &kind->inks[1]);
        shade = find_visible_shade (
            colour, art_ink_colour (project_art (project, ART_A5200), &kind->inks[0]));
        if (shade == colour)
            continue;
        art_edit_set_colour (project, ART_A5200, &kind->inks[1], shade);
        import_note (import, _ ("Sprites that would be hard to see against the map’s ground are "
                                "made lighter or darker"));
    }
}
