#include "formats/tiled/overlay.h"

#include "formats/tiled/geometry.h"

#include <math.h>

#define MOST_STACKS 400000
#define MOST_VISITS (8 * (gsize) PROJECT_MAX_CELLS)
#define LARGEST_SCANNED (128 * 128) /* pixels of a decal, to see if it is opaque */
#define MOST_DRAWN 32               /* decals of one stack, from the top */

typedef struct {
    guint below; /* the stack under the decal */
    guint decal;
    Cell part;    /* which of the decal's cells this is */
    guint number; /* the stack's own */
} Stack;

typedef struct {
    Decal decal;
    Area reach;
    gboolean hides_all; /* that is under it */
} Entry;

struct Overlay {
    const TiledMap *map;
    guint32 *cells;
    GArray *entries;   /* by decal */
    GPtrArray *stacks; /* by number */
    GHashTable *known; /* the same, by contents */
    gsize n_visits;
};

static guint
stack_hash (gconstpointer key)
{
    const Stack *stack = key;

    return ((stack->below * 7919U + stack->decal) * 7919U + (guint) stack->part.x) * 7919U +
           (guint) stack->part.y;
}

static gboolean
stack_equal (gconstpointer a, gconstpointer b)
{
    return memcmp (a, b, offsetof (Stack, number)) == 0;
}

Overlay *
overlay_new (const TiledMap *map, guint32 *stacks)
{
    Overlay *overlay = g_new0 (Overlay, 1);

    overlay->map = map;
    overlay->cells = stacks;
    overlay->entries = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (Entry)), 1);
    overlay->stacks = g_ptr_array_new_with_free_func (g_free);
    overlay->known = g_hash_table_new (stack_hash, stack_equal);
    g_ptr_array_add (overlay->stacks, g_new0 (Stack, 1));
    return overlay;
}

void
overlay_free (Overlay *overlay)
{
    g_array_unref (overlay->entries);
    g_hash_table_unref (overlay->known);
    g_ptr_array_unref (overlay->stacks);
    g_free (overlay);
}

/* Whether a decal that touches just one cell fills it with opaque pixels. */
static gboolean
fills_its_cell (const TiledMap *map, const Decal *decal)
{
    const cairo_matrix_t *placement = &decal->placement;
    const Area area = decal->picture.area;
    const double scale = fabs (placement->xx * placement->yy - placement->xy * placement->yx);

    if (decal->style.opacity < 1 || area_n_cells (area) > LARGEST_SCANNED ||
        scale * area_n_cells (area) + 0.5 < map->cell_width * map->cell_height)
        return FALSE;
    for (int y = area.y; y < area.y + area.height; y++) {
        const guint32 *row = surface_row (decal->picture.surface, y);

        for (int x = area.x; x < area.x + area.width; x++)
            if (row[x] >> 24 != 0xFF)
                return FALSE;
    }
    return TRUE;
}

guint
overlay_add_decal (Overlay *overlay, const Decal *decal)
{
    const Area *area = &decal->picture.area;
    Entry entry = { *decal, { 0, 0, 1, 1 } };

    if (decal->picture.surface) {
        entry.reach = tiled_find_reach (overlay->map, &decal->placement, area->width, area->height);
        entry.hides_all = entry.reach.width == 1 && entry.reach.height == 1 &&
                          fills_its_cell (overlay->map, decal);
    }
    g_array_append_val (overlay->entries, entry);
    return overlay->entries->len - 1;
}

gboolean
overlay_put (Overlay *overlay, guint decal, Cell cell)
{
    const Entry *entry = &g_array_index (overlay->entries, Entry, decal);
    Area reach = entry->reach;

    reach.x += cell.x;
    reach.y += cell.y;
    reach = area_intersect (reach, tiled_map_bounds (overlay->map));
    for (int y = reach.y; y < reach.y + reach.height; y++) {
        for (int x = reach.x; x < reach.x + reach.width; x++) {
            guint32 *number = &overlay->cells[(gsize) y * overlay->map->width + x];
            const Stack wanted = { entry->hides_all ? 0 : *number,
                                   decal,
                                   { x - cell.x, y - cell.y },
                                   overlay->stacks->len };
            Stack *stack = g_hash_table_lookup (overlay->known, &wanted);

            if (++overlay->n_visits > MOST_VISITS || overlay->stacks->len > MOST_STACKS)
                return FALSE;
            if (!stack) {
                stack = g_memdup2 (&wanted, sizeof wanted);
                g_ptr_array_add (overlay->stacks, stack);
                g_hash_table_add (overlay->known, stack);
            }
            *number = stack->number;
        }
    }
    return TRUE;
}

guint
overlay_n_stacks (const Overlay *overlay)
{
    return overlay->stacks->len;
}

static const Stack *
stack_at (const Overlay *overlay, guint number)
{
    return overlay->stacks->pdata[number];
}

const Decal *
overlay_top (const Overlay *overlay, guint stack)
{
    return &g_array_index (overlay->entries, Entry, stack_at (overlay, stack)->decal).decal;
}

gboolean
overlay_is_single (const Overlay *overlay, guint stack)
{
    return stack_at (overlay, stack)->below == 0;
}

static void
draw_decal (const Overlay *overlay, guint stack, guint frame, cairo_surface_t *surface,
            double opacity)
{
    const Decal *decal = overlay_top (overlay, stack);
    const Cell part = stack_at (overlay, stack)->part;
    const Cutout *picture = decal->frames.count > 1
                                ? &decal->frames.pictures[frame % decal->frames.count]
                                : &decal->picture;
    const Area *area = &picture->area;
    const TiledMap *map = overlay->map;
    cairo_t *cr = cairo_create (surface);

    cairo_scale (cr, cairo_image_surface_get_width (surface) / map->cell_width,
                 cairo_image_surface_get_height (surface) / map->cell_height);
    cairo_translate (cr, -part.x * map->cell_width, -part.y * map->cell_height);
    cairo_transform (cr, &decal->placement);
    cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
    cairo_rectangle (cr, 0, 0, area->width, area->height);
    cairo_clip (cr);
    cairo_set_source_surface (cr, picture->surface, -area->x, -area->y);
    cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
    cairo_paint_with_alpha (cr, opacity);
    cairo_destroy (cr);
    cairo_surface_flush (surface);
}

static void
draw_tinted_decal (const Overlay *overlay, guint stack, guint frame, cairo_surface_t *surface,
                   Area size)
{
    const TiledStyle *style = &overlay_top (overlay, stack)->style;
    g_autoptr (cairo_surface_t) alone = surface_new (size.width, size.height, NULL);
    cairo_t *cr = cairo_create (surface);

    draw_decal (overlay, stack, frame, alone, 1);
    for (int y = 0; y < size.height; y++)
        for (guint32 *pixel = surface_row (alone, y), *end = pixel + size.width; pixel < end;
             pixel++)
            *pixel = tiled_tint (*pixel, style->tint);
    cairo_surface_mark_dirty (alone);
    cairo_set_source_surface (cr, alone, 0, 0);
    cairo_paint_with_alpha (cr, style->opacity);
    cairo_destroy (cr);
    cairo_surface_flush (surface);
}

guint
overlay_count_frames (const Overlay *overlay, guint stack)
{
    guint count = 1;

    for (guint depth = 0; stack && depth < MOST_DRAWN;
         depth++, stack = stack_at (overlay, stack)->below)
        count = MAX (count, overlay_top (overlay, stack)->frames.count);
    return count;
}

cairo_surface_t *
overlay_draw (const Overlay *overlay, guint stack, guint frame, Area size, guint32 background)
{
    guint drawn[MOST_DRAWN], count = 0;
    cairo_surface_t *surface;

    for (guint depth = 0; stack && depth < MOST_DRAWN;
         depth++, stack = stack_at (overlay, stack)->below)
        if (overlay_top (overlay, stack)->picture.surface)
            drawn[count++] = stack;
    if (count == 0 && !background)
        return NULL;
    surface = surface_new (size.width, size.height, NULL);
    for (int y = 0; y < size.height; y++)
        for (guint32 *pixel = surface_row (surface, y), *end = pixel + size.width; pixel < end;
             pixel++)
            *pixel = background;
    cairo_surface_mark_dirty (surface);
    while (count-- > 0) {
        const TiledStyle *style = &overlay_top (overlay, drawn[count])->style;

        if (style->tint == NO_TINT)
            draw_decal (overlay, drawn[count], frame, surface, style->opacity);
        else
            draw_tinted_decal (overlay, drawn[count], frame, surface, size);
    }
    return surface;
}
