#include "project/block.h"

#include "base/error.h"
#include "project/objects.h"
#include "project/references.h"
#include "project/tilesets.h"

#include <glib/gi18n-lib.h>

static const Cell origin = { 0, 0 };

static void
take_objects (Level *block, const Level *level, Area area)
{
    for (guint i = 0; i < level->objects->len; i++) {
        const Record *object = level->objects->pdata[i];
        Record *copy;

        if (!area_contains (area, object->cell))
            continue;
        copy = record_copy (object);
        copy->cell = (Cell){ object->cell.x - area.x, object->cell.y - area.y };
        g_ptr_array_add (block->objects, copy);
    }
    for (guint i = 0; i < block->objects->len; i++) {
        Record *object = block->objects->pdata[i];
        const int mutual = record_kind_find_mutual (object->kind);

        if (mutual >= 0 && records_find (block->objects, object->values[mutual].number) < 0)
            object->values[mutual].number = NO_ID;
    }
}

Level *
block_take (const Project *project, guint level, Area area)
{
    const Level *source = project_level (project, level);
    Level *block = level_new_block (project->schema, area.width, area.height);

    for (guint layer = 0; layer < project->schema->n_layers; layer++) {
        for (int i = 0; i < area_n_cells (area); i++) {
            const guint8 tile = level_get (source, layer, area_cell (area, i));

            if (!project->schema->layers[layer].tiles[tile].unique)
                level_set (block, layer, area_cell (level_bounds (block), i), tile);
        }
    }
    take_objects (block, source, area);
    block->room.map = project_find_tileset (project, source->room.map);
    level_set_id (block, id_new_random ());
    records_renew_ids (block->objects, block->id);
    return block;
}

Level *
block_flip (const Level *block, Axes axes, const Terrains *terrains)
{
    Level *flipped = level_copy (block);

    for (guint layer = 0; layer < block->schema->n_layers; layer++) {
        g_autoptr (Stamp) tiles = stamp_take (block, layer, level_bounds (block));

        stamp_flip (tiles, axes, layer == 0 ? terrains : NULL);
        stamp_put (tiles, origin, flipped, layer, level_bounds (block));
    }
    level_rearrange_objects (flipped, axes, origin);
    return flipped;
}

static Record *
turn_object (const Record *object, const Level *block)
{
    const Area covered = area_intersect (object_area (object), level_bounds (block));
    Record *turned = record_copy (object);

    turned->cell = (Cell){ (int) block->height - covered.y - covered.height, covered.x };
    for (guint i = 0; i < object->kind->n_properties; i++) {
        const PropertyKind *property = &object->kind->properties[i];
        const guint length = property->extent == EXTENT_WIDTH ? covered.height : covered.width;

        if (property->extent != EXTENT_NONE)
            turned->values[i].number = CLAMP (length, property->least, property->most);
    }
    return turned;
}

Level *
block_turn_clockwise (const Level *block, const Terrains *terrains)
{
    Level *turned = level_new_block (block->schema, block->height, block->width);

    level_set_id (turned, block->id);
    level_set_name (turned, block->name);
    turned->room = block->room;
    for (guint layer = 0; layer < block->schema->n_layers; layer++) {
        g_autoptr (Stamp) tiles = stamp_take (block, layer, level_bounds (block));

        stamp_turn_clockwise (tiles, layer == 0 ? terrains : NULL);
        stamp_put (tiles, origin, turned, layer, level_bounds (turned));
    }
    for (guint i = 0; i < block->objects->len; i++)
        g_ptr_array_add (turned->objects, turn_object (block->objects->pdata[i], block));
    return turned;
}

/* Painting a stamp over itself must not double its triggers, which could share the cell. */
static gboolean
can_place (const Level *level, const Record *object, Cell cell)
{
    for (guint i = 0; i < level->objects->len; i++) {
        const Record *other = level->objects->pdata[i];

        if (other->kind == object->kind && cell_equal (other->cell, cell))
            return FALSE;
    }
    return level->objects->len < RECORDS_MAX && level_has_space (level, object->kind, cell, NO_ID);
}

static Id
seed_of_repeat (Id seed, Cell corner)
{
    return id_derive (id_derive (seed, (guint) corner.x), (guint) corner.y);
}

static const GridRoom *
find_covered (const Stroke *stroke, Cell *cell)
{
    if (!area_contains (stroke->grid->bounds, *cell) ||
        !stroke->covered[room_grid_cell_index (stroke->grid, *cell)])
        return NULL;
    return room_grid_find (stroke->grid, cell);
}

/* Places the objects of the repeat at @corner. One that was left out leaves no reference behind. */
static void
place_repeat (const Level *block, const Stroke *stroke, Cell corner, Id seed, Project *project)
{
    g_autoptr (GPtrArray) objects = records_copy (block->objects);
    g_autoptr (GPtrArray) placed = g_ptr_array_new ();

    records_renew_ids (objects, seed_of_repeat (seed, corner));
    for (guint i = 0; i < objects->len; i++) {
        const Record *object = objects->pdata[i];
        Cell cell = { corner.x + object->cell.x, corner.y + object->cell.y };
        const GridRoom *room = find_covered (stroke, &cell);
        Record *copy;

        if (!room || !can_place (room->level, object, cell))
            continue;
        copy = record_copy (object);
        copy->cell = cell;
        g_ptr_array_add (project_edit_level (project, room->index)->objects, copy);
        g_ptr_array_add (placed, copy);
    }
    for (guint i = 0; i < placed->len; i++) {
        Record *object = placed->pdata[i];

        for (guint p = 0; p < object->kind->n_properties; p++)
            if (object->kind->properties[p].type == PROPERTY_REFERENCE &&
                records_find (objects, object->values[p].number) >= 0 &&
                records_find (placed, object->values[p].number) < 0)
                object->values[p].number = NO_ID;
    }
}

/* The last multiple of @period from @start that is not past @limit. */
static int
first_repeat (int start, int period, int limit)
{
    return limit - ((limit - start) % period + period) % period;
}

void
block_paint (const Level *block, const Stroke *stroke, Axes mirror, Id seed, Project *project)
{
    const Area bounds = stroke->grid->bounds, size = level_bounds (block);

    for (guint layer = 0; layer < block->schema->n_layers; layer++) {
        g_autoptr (Stamp) tiles = stamp_take (block, layer, size);

        stroke_paint (stroke, layer, tiles, mirror, project);
    }
    if (block->objects->len == 0)
        return;
    for (int y = first_repeat (stroke->start.y, size.height, bounds.y);
         y < bounds.y + bounds.height; y += size.height)
        for (int x = first_repeat (stroke->start.x, size.width, bounds.x);
             x < bounds.x + bounds.width; x += size.width)
            if (stroke_covers_any (stroke, (Area){ x, y, size.width, size.height }))
                place_repeat (block, stroke, (Cell){ x, y }, seed, project);
}

static gboolean
has_name (gconstpointer block, gconstpointer name)
{
    return g_str_equal (((const Level *) block)->name, name);
}

const Level *
project_save_stamp (Project *project, guint level, Area area, GError **error)
{
    Level *block;
    guint number = 0;

    if (area.height > BLOCK_MAX_ROWS || project->stamps->len >= PROJECT_MAX_STAMPS) {
        fail (error, TILESPOOL_ERROR_TOO_BIG,
              _ ("A project can have %d stamps, of up to %d rows each"), PROJECT_MAX_STAMPS,
              BLOCK_MAX_ROWS);
        return NULL;
    }
    block = block_take (project, level, area);
    do {
        g_autofree char *name = g_strdup_printf (_ ("Stamp %u"), ++number);

        level_set_name (block, name);
    } while (g_ptr_array_find_with_equal_func (project->stamps, block->name, has_name, NULL));
    g_ptr_array_add (project->stamps, block);
    return block;
}

int
project_find_stamp (const Project *project, Id id)
{
    for (guint i = 0; i < project->stamps->len; i++)
        if (((const Level *) project->stamps->pdata[i])->id == id)
            return (int) i;
    return -1;
}

void
project_rename_stamp (Project *project, guint index, const char *name)
{
    g_autoptr (Level) old = project->stamps->pdata[index];

    project->stamps->pdata[index] = level_copy (old);
    level_set_name (project->stamps->pdata[index], name);
}

GPtrArray *
project_list_stamps (const Project *project)
{
    GPtrArray *stamps = g_ptr_array_new ();

    for (guint i = 0; i < project->stamps->len; i++) {
        Level *block = project->stamps->pdata[i];

        if (project_find_tileset (project, block->room.map) == project->tileset)
            g_ptr_array_add (stamps, block);
    }
    return stamps;
}
