#include "games/art/art-edit.h"

#include "games/art/art-conversion.h"
#include "games/art/pixel-art.h"
#include "project/art-json.h"

SheetOrigin
art_edit_origin (const Project *project, SheetId id)
{
    return art_origin (project_art (project, id.art), id.sheet);
}

guint
art_edit_n_frames (const Project *project, SheetId id)
{
    const Art *art = project_art (project, id.art);

    if (art->kind->derive && art_is_composed (art, id.sheet) &&
        sheet_can_animate (&art->kind->sheets[id.sheet]))
        return art_n_frames (project_art (project, ART_A5200), id.sheet);
    return art_n_frames (art, id.sheet);
}

SheetKind
art_edit_kind (const Project *project, SheetId id)
{
    SheetKind kind = *schema_sheet (project->schema, id);

    kind.n_frames = art_edit_n_frames (project, id);
    return kind;
}

static void
store (Project *project, SheetId id, const guint8 *values, guint n_frames, SheetOrigin origin)
{
    Art *art = project_edit_art (project, id.art);

    art_set_frames (art, id.sheet, values, n_frames);
    art_set_origin (art, id.sheet, origin);
}

static void
store_default (Project *project, SheetId id)
{
    g_autoptr (Art) defaults = art_new_default (project->schema->art[id.art]);

    store (project, id, art_frame (defaults, id.sheet, 0), art_n_frames (defaults, id.sheet),
           ORIGIN_DEFAULT);
}

/* The sheet's frames, repeated or cut short to @n_frames. */
static guint8 *
dup_frames (const Art *art, guint sheet, guint n_frames)
{
    const gsize size = sheet_frame_size (&art->kind->sheets[sheet]);
    guint8 *values = g_malloc (n_frames * size);

    for (guint frame = 0; frame < n_frames; frame++)
        memcpy (values + frame * size, art_frame (art, sheet, frame), size);
    return values;
}

static guint8 *
dup_composed (const Project *project, const SheetKind *kind)
{
    guint8 *values = g_malloc (sheet_size (kind));

    kind->screen->compose (project, values);
    return values;
}

static gsize
part_offset (const SheetKind *kind, guint part)
{
    return part > 0 ? (gsize) kind->screen->part_ends[part - 1] * kind->width : 0;
}

static void
compose_untouched_parts (const Project *project, const SheetKind *kind, guint8 *values)
{
    const SheetKind *twin = schema_sheet (project->schema, kind->twin->id);
    g_autofree guint8 *twin_drawn = project_dup_sheet (project, kind->twin->id);
    g_autofree guint8 *twin_composed = dup_composed (project, twin);
    g_autofree guint8 *composed = dup_composed (project, kind);

    for (guint part = 0; part < SCREEN_PARTS; part++) {
        gsize from = part_offset (twin, part), to = part_offset (kind, part);

        if (memcmp (twin_drawn + from, twin_composed + from, part_offset (twin, part + 1) - from) ==
            0)
            memcpy (values + to, composed + to, part_offset (kind, part + 1) - to);
    }
}

static void
store_derived (Project *project, SheetId id)
{
    const SheetKind *kind = schema_sheet (project->schema, id);
    const guint n_frames =
        sheet_can_animate (kind) ? art_edit_n_frames (project, kind->twin->id) : kind->n_frames;
    g_autofree guint8 *values = NULL;

    g_assert (kind->n_frames <= TWIN_MAX_FRAMES);
    if (memchr (kind->twin->frames, TWIN_NO_FRAME, kind->n_frames))
        store_default (project, id);
    values = dup_frames (project_art (project, id.art), id.sheet, n_frames);
    for (guint frame = 0; frame < n_frames; frame++)
        if (kind->twin->frames[frame] != TWIN_NO_FRAME)
            art_convert_frame (project, id, frame, values + frame * sheet_frame_size (kind));
    if (kind->screen)
        compose_untouched_parts (project, kind, values);
    store (project, id, values, n_frames, ORIGIN_DERIVED);
}

static void
update_follower (Project *project, SheetId id, SheetId changed)
{
    const Twin *twin = schema_sheet (project->schema, id)->twin;
    SheetOrigin origin = art_edit_origin (project, id);

    if (!twin || twin->id.art != changed.art || origin == ORIGIN_EDITED)
        return;
    if (twin->id.sheet != changed.sheet) {
        /* The greys of a tile or picture come from its twin's colours. */
        const Ink *inks = schema_sheet (project->schema, twin->id)->inks;

        if (origin == ORIGIN_DERIVED && !sheet_is_figure (schema_sheet (project->schema, id)) &&
            inks && inks->sheet == changed.sheet)
            store_derived (project, id);
    } else if (art_edit_origin (project, changed) == ORIGIN_EDITED) {
        store_derived (project, id);
    } else if (origin == ORIGIN_DERIVED) {
        store_default (project, id);
    }
}

static void
update_followers (Project *project, SheetId changed)
{
    for (guint art = 0; art < N_ART_SETS; art++)
        for (guint sheet = 0; sheet < project->schema->art[art]->n_sheets; sheet++)
            update_follower (project, (SheetId){ art, sheet }, changed);
}

static void
draw (Project *project, SheetId id, const SheetKind *kind, const guint8 *values)
{
    g_autofree guint8 *before = project_dup_sheet (project, id);
    g_autofree guint8 *after = g_memdup2 (values, sheet_size (kind));

    if (kind->medium == MEDIUM_CHROMA)
        pixel_art_limit_colours (project->schema, kind, before, after);
    if (memcmp (before, after, sheet_size (kind)) == 0)
        return;
    store (project, id, after, kind->n_frames, ORIGIN_EDITED);
    update_followers (project, id);
}

void
art_edit_draw (Project *project, SheetId id, const guint8 *values)
{
    draw (project, id, schema_sheet (project->schema, id), values);
}

void
art_edit_draw_frames (Project *project, SheetId id, const guint8 *values)
{
    const SheetKind kind = art_edit_kind (project, id);

    draw (project, id, &kind, values);
}

void
art_edit_set_n_frames (Project *project, guint tile, guint n_frames)
{
    for (ArtSet set = 0; set < N_ART_SETS; set++) {
        const SheetId id = schema_sheet_of_tile (project->schema, set, (TileId){ 0, tile });
        const Art *art = project_art (project, set);
        g_autofree guint8 *values = dup_frames (art, id.sheet, n_frames);

        if (!art_is_composed (art, id.sheet))
            store (project, id, values, n_frames, art_origin (art, id.sheet));
    }
}

void
art_edit_revert (Project *project, SheetId id)
{
    store_default (project, id);
    update_followers (project, id);
}

gboolean
art_edit_can_follow (const Project *project, SheetId id)
{
    const Twin *twin = schema_sheet (project->schema, id)->twin;

    return twin && art_edit_origin (project, twin->id) == ORIGIN_EDITED &&
           art_edit_origin (project, id) != ORIGIN_DERIVED;
}

void
art_edit_follow (Project *project, SheetId id)
{
    if (!art_edit_can_follow (project, id))
        return;
    store_derived (project, id);
    update_followers (project, id);
}

void
art_edit_set_colour (Project *project, guint art, const Ink *ink, guint8 colour)
{
    SheetId id = { art, ink->sheet };
    g_autofree guint8 *colours = project_dup_sheet (project, id);

    colours[ink->x] = colour;
    art_edit_draw (project, id, colours);
}

static void
copy_sheet (Project *project, SheetId to, const Art *source, guint sheet)
{
    const SheetKind *kind = schema_sheet (project->schema, to);
    const guint8 *values = art_frame (source, sheet, 0);

    if (art_is_composed (source, sheet))
        store_default (project, to);
    else if (art_is_composed (project_art (project, to.art), to.sheet) ||
             !art_sheets_equal (source, sheet, project_art (project, to.art), to.sheet))
        store (project, to, values, art_n_frames (source, sheet),
               art_origin (source, sheet) == ORIGIN_DERIVED ? ORIGIN_DERIVED : ORIGIN_EDITED);
    for (guint value = 0; kind->medium == MEDIUM_PIXELS && value <= kind->value_mask; value++)
        if (kind->inks[value].owner)
            art_edit_set_colour (project, to.art, &kind->inks[value],
                                 art_ink_colour (source, &source->kind->sheets[sheet].inks[value]));
}

void
art_edit_copy_tile (Project *project, TileId to, const Project *source, TileId from)
{
    for (guint art = 0; art < N_ART_SETS; art++)
        copy_sheet (project, schema_sheet_of_tile (project->schema, art, to),
                    project_art (source, art),
                    schema_sheet_of_tile (project->schema, art, from).sheet);
}
