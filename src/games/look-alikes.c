#include "games/look-alikes.h"

#include "games/art/character-match.h"
#include "games/engines/target.h"
#include "project/tilesets.h"

#include <glib/gi18n-lib.h>

typedef struct {
    Sight sight;
    Id tileset;
    guint kind; /* the index of the first that was seen to behave as this one does */
} Seen;

typedef struct {
    guint kinds[2]; /* the lesser first */
    TargetId target;
} Pair;

struct LookAlikes {
    const Project *project;
    const Level *level;
    Id tileset;
    GPtrArray *problems; /* NULL for a level that is not being checked */
    GArray *seen;
    GArray *reported; /* of Pair */
};

static const Art *
art_with_sheet (const LookAlikes *self, SheetId id)
{
    return tileset_has_sheet (self->project->schema, id)
               ? project_tile_art (self->project, self->level, id.art)
               : project_art (self->project, id.art);
}

static guint8
colour_of (const LookAlikes *self, SheetId id, guint8 value)
{
    const Ink *ink = &schema_sheet (self->project->schema, id)->inks[value];

    return art_ink_colour (art_with_sheet (self, (SheetId){ id.art, ink->sheet }), ink);
}

static gboolean
frames_look_alike (const LookAlikes *self, SheetId a, guint frame_a, SheetId b, guint frame_b)
{
    const SheetKind *kind = schema_sheet (self->project->schema, a);
    const guint8 *values_a = art_frame (art_with_sheet (self, a), a.sheet, frame_a);
    const guint8 *values_b = art_frame (art_with_sheet (self, b), b.sheet, frame_b);

    if (kind->medium == MEDIUM_CHARACTERS)
        return characters_look_alike (values_a, values_b, sheet_frame_size (kind));
    for (gsize i = 0; i < sheet_frame_size (kind); i++)
        if (colour_of (self, a, values_a[i]) != colour_of (self, b, values_b[i]))
            return FALSE;
    return TRUE;
}

static gboolean
is_blank (const LookAlikes *self, SheetId id)
{
    const guint8 *values = art_frame (art_with_sheet (self, id), id.sheet, 0);

    for (gsize i = 0; i < sheet_size (schema_sheet (self->project->schema, id)); i++)
        if (colour_of (self, id, values[i]) != colour_of (self, id, 0))
            return FALSE;
    return TRUE;
}

/* Whether any frame of one looks like any frame of the other. */
static gboolean
sheets_look_alike (const LookAlikes *self, ArtSet art, int a, int b)
{
    const SheetKind *sheets = self->project->schema->art[art]->sheets;

    if (a < 0 || b < 0)
        return MIN (a, b) == BLANK_SHEET && MAX (a, b) >= 0 &&
               is_blank (self, (SheetId){ art, MAX (a, b) });
    if (sheets[a].width != sheets[b].width || sheets[a].height != sheets[b].height)
        return FALSE;
    for (guint i = 0; i < sheets[a].n_frames; i++)
        for (guint j = 0; j < sheets[b].n_frames; j++)
            if (frames_look_alike (self, (SheetId){ art, a }, i, (SheetId){ art, b }, j))
                return TRUE;
    return FALSE;
}

static gboolean
behave_alike (const LookAlikes *self, const Sight *a, const Sight *b)
{
    const Definition *first, *second;

    if (a->behaviour != b->behaviour || a->is_creature != b->is_creature)
        return FALSE;
    if (!a->is_creature)
        return TRUE;
    first = definitions_get (self->project->definitions, a->tile->layer, a->tile->tile);
    second = definitions_get (self->project->definitions, b->tile->layer, b->tile->tile);
    return memcmp (first->values, second->values, sizeof first->values) == 0 &&
           first->n_steps == second->n_steps &&
           memcmp (first->steps, second->steps, first->n_steps) == 0;
}

static char *
dup_name (const LookAlikes *self, const Sight *sight, ArtSet art)
{
    const ArtSet named = sight->sheets[art] >= 0 ? art : ART_ZX81;

    if (sight->tile)
        return definitions_dup_numbered_name (
            sight->is_creature ? self->project->definitions
                               : project_tile_definitions (self->project, self->level),
            *sight->tile);
    return g_strdup (_ (self->project->schema->art[named]->sheets[sight->sheets[named]].name));
}

/* One warning is enough for all the poses or tiles of two kinds. */
static void
report (LookAlikes *self, const Seen *earlier, const Seen *later, TargetId id)
{
    const Pair pair = { { MIN (earlier->kind, later->kind), MAX (earlier->kind, later->kind) },
                        id };
    const Target *target = target_get (id);
    g_autofree char *first = NULL;
    g_autofree char *second = NULL;

    for (guint i = 0; i < self->reported->len; i++)
        if (memcmp (&g_array_index (self->reported, Pair, i), &pair, sizeof pair) == 0)
            return;
    g_array_append_val (self->reported, pair);
    if (!self->problems)
        return;
    first = dup_name (self, &earlier->sight, target->art);
    second = dup_name (self, &later->sight, target->art);
    problems_add (self->problems, SEVERITY_WARNING, "look-alike", later->sight.cell,
                  _ ("“%s” and “%s” behave differently, but look the same on the %s. Redraw one"),
                  first, second, target->name)
        ->layer = later->sight.layer;
}

static gboolean
has_seen (const LookAlikes *self, const Sight *sight)
{
    for (guint i = 0; i < self->seen->len; i++) {
        const Seen *seen = &g_array_index (self->seen, Seen, i);

        if (memcmp (seen->sight.sheets, sight->sheets, sizeof sight->sheets) == 0 &&
            seen->tileset == self->tileset && behave_alike (self, &seen->sight, sight))
            return TRUE;
    }
    return FALSE;
}

void
look_alikes_add (LookAlikes *self, const Sight *sight)
{
    Seen later = { *sight, self->tileset, self->seen->len };

    if (has_seen (self, sight))
        return;
    for (guint i = self->seen->len; i-- > 0;)
        if (behave_alike (self, &g_array_index (self->seen, Seen, i).sight, sight))
            later.kind = i;
    for (guint i = 0; i < self->seen->len; i++) {
        const Seen *earlier = &g_array_index (self->seen, Seen, i);

        if (earlier->tileset != later.tileset || earlier->kind == later.kind)
            continue;
        for (TargetId target = 0; target < N_TARGETS; target++) {
            const ArtSet art = target_get (target)->art;

            if (sheets_look_alike (self, art, earlier->sight.sheets[art], sight->sheets[art]))
                report (self, earlier, &later, target);
        }
    }
    g_array_append_val (self->seen, later);
}

void
look_alikes_add_sheet (LookAlikes *self, guint sheet, guint behaviour, guint layer, Cell cell)
{
    look_alikes_add (self, &(Sight){ { [ART_ZX81] = (int) sheet, [ART_A5200] = (int) sheet },
                                     behaviour,
                                     .layer = layer,
                                     .cell = cell });
}

void
look_alikes_add_tile (LookAlikes *self, TileId id, guint behaviour, Cell cell)
{
    const Schema *schema = self->project->schema;
    Sight sight = { .behaviour = behaviour,
                    .tile =
                        schema_sheet (schema, schema_sheet_of_tile (schema, ART_ZX81, id))->owner,
                    .is_creature = id.layer > 0,
                    .layer = id.layer,
                    .cell = cell };

    for (ArtSet art = 0; art < N_STOCK_ART_SETS; art++)
        sight.sheets[art] =
            (int) definitions_find_sheet (self->project->definitions, art, id).sheet;
    look_alikes_add (self, &sight);
}

void
check_look_alikes (const Project *project, SightLister list_sights, guint first, guint count,
                   GPtrArray *const *problems)
{
    g_autoptr (GArray) seen = g_array_new (FALSE, FALSE, sizeof (Seen));
    g_autoptr (GArray) reported = g_array_new (FALSE, FALSE, sizeof (Pair));
    LookAlikes self = { project, .seen = seen, .reported = reported };

    for (guint i = 0; list_sights && i < first + count; i++) {
        self.level = project_level (project, i);
        self.tileset = project_find_tileset (project, self.level->room.map);
        self.problems = i >= first ? problems[i - first] : NULL;
        list_sights (project, self.level, &self);
    }
}
