#include "app/pictures/portrait.h"

#include "app/pictures/marks.h"
#include "project/shape.h"

#include <glib/gi18n-lib.h>

#define FAINT_ALPHA 0.6

Portrait
portrait_of_record (const Record *record, const Project *project)
{
    const RecordKind *kind = record->kind;
    Portrait portrait = { record_sheet (record, project), .kind = kind->plural ? NULL : kind };

    for (guint i = 0; !portrait.sheet && i < kind->n_properties; i++)
        if (kind->properties[i].first_tile)
            return (Portrait){ NULL, kind->properties[i].first_tile, record_value (record, i),
                               .is_faint = !kind->plural };
    if (!portrait.sheet && kind->emblem)
        return (Portrait){ kind->emblem, .is_faint = TRUE };
    return portrait;
}

Portrait
portrait_of_kind (const RecordKind *kind, const Project *project)
{
    g_autoptr (Record) fresh = record_new (kind);
    const Portrait portrait = portrait_of_record (fresh, project);

    return kind->emblem ? (Portrait){ kind->emblem, .is_faint = portrait.first_tile != NULL }
                        : portrait;
}

Portrait
portrait_of_value (const PropertyKind *property, guint value)
{
    if (property->most_is_none && value == property->most)
        return (Portrait){ NULL };
    return (Portrait){ property->is_picture ? property->choices[value].key : NULL,
                       property->first_tile, value };
}

static TileId
tile_of (const Portrait *portrait)
{
    return (TileId){ portrait->first_tile->layer, portrait->first_tile->tile + portrait->number };
}

gboolean
portrait_find_sheet (const Portrait *portrait, Editor *editor, SheetId *id)
{
    if (editor_find_sheet (editor, portrait->sheet, id))
        return TRUE;
    if (portrait->first_tile)
        *id = definitions_find_sheet (editor_project (editor)->definitions,
                                      editor_shown_set (editor), tile_of (portrait));
    return portrait->first_tile != NULL;
}

static cairo_surface_t *
find_picture (const Portrait *portrait, TileSet *tiles, const Level *level, int row)
{
    return portrait->first_tile ? tile_set_picture (tiles, tile_of (portrait), level, row)
                                : tile_set_sheet (tiles, portrait->sheet, level, row);
}

/* A map's own types have no pictures. */
static void
paint_letter (cairo_t *cr, CellSize cell, Area cells, const char *name)
{
    if (area_n_cells (cells) > 1)
        mark_thing (cr, cell, (CellSize){ cells.width * cell.width, cells.height * cell.height },
                    TRUE);
    mark_badge (cr, cell, FALSE, name);
}

void
portrait_paint (const Portrait *portrait, TileSet *tiles, cairo_t *cr, const Level *level,
                Area cells)
{
    const CellSize cell = tile_set_cell_size (tiles);
    const gboolean has_picture = find_picture (portrait, tiles, level, cells.y) != NULL;

    cairo_save (cr);
    cairo_translate (cr, cells.x * cell.width, cells.y * cell.height);
    for (int i = 0; has_picture && i < area_n_cells (cells); i++) {
        const Cell at = area_cell ((Area){ 0, 0, cells.width, cells.height }, i);

        cairo_set_source_surface (cr, find_picture (portrait, tiles, level, cells.y + at.y),
                                  at.x * cell.width, at.y * cell.height);
        cairo_paint_with_alpha (cr, portrait->is_faint ? FAINT_ALPHA : 1);
    }
    if (has_picture && (level || portrait->is_faint))
        mark_thing (cr, cell, (CellSize){ cells.width * cell.width, cells.height * cell.height },
                    portrait->is_faint);
    else if (!has_picture && portrait->kind && schema_is_free (tile_set_project (tiles)->schema))
        paint_letter (cr, cell, cells, _ (portrait->kind->name));
    else if (!has_picture && portrait->kind)
        mark_badge (cr, cell, level != NULL,
                    portrait->kind->shares_cell ? NULL : _ (portrait->kind->name));
    cairo_restore (cr);
}

/* Areas lie at the back, and badges at the front. */
enum {
    DEPTH_AREA,
    DEPTH_PLAIN,
    DEPTH_SHARING,
    N_DEPTHS
};

static int
depth_of (const Record *object)
{
    if (object->kind->shares_cell)
        return DEPTH_SHARING;
    return area_n_cells (object_area (object)) > 1 ? DEPTH_AREA : DEPTH_PLAIN;
}

void
portraits_paint_level (TileSet *tiles, cairo_t *cr, const Level *level, int x, int y)
{
    const Area shown = visible_cells (cr, level, tile_set_cell_size (tiles), x, y);

    tile_set_paint_level (tiles, cr, level, x, y);
    cairo_save (cr);
    cairo_translate (cr, x, y);
    for (int depth = 0; depth < N_DEPTHS; depth++) {
        for (guint i = 0; i < level->objects->len; i++) {
            const Record *object = level->objects->pdata[i];
            Portrait portrait;

            if (depth_of (object) != depth ||
                area_n_cells (area_intersect (object_area (object), shown)) == 0)
                continue;
            portrait = portrait_of_record (object, tile_set_project (tiles));
            portrait_paint (&portrait, tiles, cr, level,
                            area_intersect (object_area (object), level_bounds (level)));
        }
    }
    cairo_restore (cr);
}
