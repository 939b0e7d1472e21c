#include "games/art/pixel-art.h"

#include "games/art/chroma-colours.h"
#include "games/art/resampling.h"
#include "machines/zx81/charset.h"

#define SIDE ZX81_GLYPH_SIZE
#define SHOT_COLOUR 0xF

typedef struct {
    const Project *project;
    const Art *source; /* the 5200's */
    ChromaScheme scheme;
    PieceTest is_piece; /* or NULL */
} Deriving;

SheetId
pixel_art_find_stock_sheet (const Schema *schema, const SheetKind *kind)
{
    return (SheetId){ ART_ZX81, art_kind_find_sheet (schema->art[ART_ZX81], kind->key) };
}

SheetId
pixel_art_find_source (const Schema *schema, const SheetKind *kind)
{
    const SheetId stock = pixel_art_find_stock_sheet (schema, kind);
    const Twin *twin = schema_sheet (schema, stock)->twin;

    return twin ? twin->id : stock;
}

gboolean
pixel_art_has_clear (const SheetKind *kind)
{
    return kind->group != GROUP_TILES;
}

gboolean
pixel_art_is_silhouette (const Schema *schema, const SheetKind *kind)
{
    const Twin *twin = schema_sheet (schema, pixel_art_find_stock_sheet (schema, kind))->twin;

    return pixel_art_has_clear (kind) &&
           (!twin || schema_sheet (schema, twin->id)->value_mask == 1);
}

static void
limit_colours (const SheetKind *kind, gboolean is_silhouette, const guint8 *before, guint8 *values)
{
    const gsize height = is_silhouette ? SIDE : 1;

    for (gsize i = 0; i < sheet_size (kind) && !pixel_art_has_clear (kind); i++)
        if (values[i] == PIXEL_CLEAR)
            values[i] = PIXEL_BLACK;
    for (gsize y = 0; y < (gsize) kind->height * kind->n_frames; y += height) {
        for (gsize x = 0; x < kind->width; x += SIDE) {
            const gsize corner = y * kind->width + x;

            chroma_keep_two_colours (values + corner, before ? before + corner : NULL, kind->width,
                                     height, is_silhouette);
        }
    }
}

void
pixel_art_limit_colours (const Schema *schema, const SheetKind *kind, const guint8 *before,
                         guint8 *values)
{
    limit_colours (kind, pixel_art_is_silhouette (schema, kind), before, values);
}

static void
derive_from_twin (const Deriving *deriving, const SheetKind *kind, const Twin *twin, guint8 *values)
{
    const SheetKind *source = &deriving->source->kind->sheets[twin->id.sheet];
    const gboolean is_silhouette = source->value_mask == 1 && pixel_art_has_clear (kind);
    guint8 colours[CHROMA_SCENERY_INKS];

    memcpy (colours, deriving->scheme.scenery, sizeof colours);
    if (is_silhouette)
        colours[1] = chroma_scheme_choose_for_figure (
            &deriving->scheme, art_ink_colour (deriving->source, &source->inks[1]),
            kind->owner != NULL);
    if (pixel_art_has_clear (kind))
        colours[0] = PIXEL_CLEAR;
    for (guint frame = 0; frame < kind->n_frames; frame++) {
        const guint twins_frame = twin->frames[frame] & ~TWIN_MIRRORED;
        guint8 *result = values + frame * sheet_frame_size (kind);

        if (deriving->is_piece && deriving->is_piece (deriving->project, kind))
            resample_piece (source, art_frame (deriving->source, twin->id.sheet, 0), twins_frame,
                            kind, result);
        else
            resample_frame (source, art_frame (deriving->source, twin->id.sheet, twins_frame),
                            twin->frames[frame] & TWIN_MIRRORED, kind, result);
    }
    for (gsize i = 0; i < sheet_size (kind); i++)
        values[i] = colours[values[i]];
    limit_colours (kind, is_silhouette, NULL, values);
}

/* The 5200 has no sheet for these, which are one character each. A tile is its background, and a
 * shot keeps the shape of its stock character. */
static void
derive_from_stock (const Deriving *deriving, const SheetKind *kind, SheetId stock, guint8 *values)
{
    for (guint frame = 0; frame < kind->n_frames; frame++) {
        const guint8 code =
            *art_frame (project_art (deriving->project, ART_ZX81), stock.sheet, frame);
        guint8 rows[SIDE];

        zx81_glyph (zx81_code_is_text (code) ? code & ~ZX81_INVERSE : code, rows);
        for (guint i = 0; i < SIDE * SIDE; i++)
            *values++ = kind->group == GROUP_TILES          ? deriving->scheme.scenery[0]
                        : rows[i / SIDE] << i % SIDE & 0x80 ? SHOT_COLOUR
                                                            : PIXEL_CLEAR;
    }
}

void
pixel_art_derive_with_pieces (const Project *project, Art *art, guint first, guint limit,
                              PieceTest is_piece)
{
    const Deriving deriving = { project, project_art (project, ART_A5200),
                                chroma_scheme_of (project_art (project, ART_A5200)), is_piece };

    for (guint sheet = first; sheet < limit; sheet++) {
        const gboolean follows_frames =
            art_is_composed (art, sheet) && sheet_can_animate (&art->kind->sheets[sheet]);
        SheetKind shape = art_sheet_kind (art, sheet);
        const SheetKind *kind = &shape;
        const SheetId stock = pixel_art_find_stock_sheet (project->schema, kind);
        const Twin *twin = schema_sheet (project->schema, stock)->twin;
        g_autofree guint8 *values = NULL;

        if (follows_frames)
            shape.n_frames = art_n_frames (deriving.source, twin->id.sheet);
        values = g_memdup2 (art_frame (art, sheet, 0), sheet_size (kind));

        /* A file that was merged or edited by hand may break the limits. */
        if (!art_is_composed (art, sheet))
            pixel_art_limit_colours (project->schema, kind, NULL, values);
        else if (twin)
            derive_from_twin (&deriving, kind, twin, values);
        else
            derive_from_stock (&deriving, kind, stock, values);
        art_set_frames (art, sheet, values, kind->n_frames);
    }
}

static void
derive (const Project *project, Art *art, guint first, guint limit)
{
    pixel_art_derive_with_pieces (project, art, first, limit, NULL);
}

void
pixel_art_describe (ArtKind *kind, const ArtKind *stock)
{
    SheetKind *sheets = g_new (SheetKind, stock->n_sheets);

    *kind = (ArtKind){ "zx81-add-ons", sheets, .derive = derive };
    for (const SheetKind *sheet = stock->sheets; sheet < stock->sheets + stock->n_sheets; sheet++)
        if (sheet->group != GROUP_TITLE && sheet->group != GROUP_STORY)
            sheets[kind->n_sheets++] = (SheetKind){
                sheet->key,
                sheet->name,
                sheet->width * SIDE,
                sheet->height * SIDE,
                sheet->n_frames,
                CHROMA_COLOURS - 1,
                MEDIUM_CHROMA,
                sheet->group,
                .owner = sheet->owner,
                .frame_names = sheet->frame_names,
            };
}
