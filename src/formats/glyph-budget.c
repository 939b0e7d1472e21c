#include "formats/glyph-budget.h"

#include "formats/tile-usage.h"
#include "games/art/art-edit.h"

#include <glib/gi18n-lib.h>

static guint
count_glyphs (const Project *project, const GlyphSet *set)
{
    return glyph_set_count (set, project_art (project, ART_A5200));
}

static void
clear_spare_tiles (Import *import, const GlyphSet *set, const gboolean *is_imported)
{
    Project *project = import->project;
    const TileUsage usage = tile_usage_of (import);
    guint n_cleared = 0;

    for (guint tile = project->schema->layers[0].n_tiles;
         tile-- > 0 && count_glyphs (project, set) > FONT_GLYPHS;) {
        SheetId id = schema_sheet_of_tile (project->schema, ART_A5200, (TileId){ 0, tile });
        g_autofree guint8 *blank = g_malloc0 (sheet_size (schema_sheet (project->schema, id)));

        if (is_imported[tile] || !usage.is_spare[tile])
            continue;
        art_edit_draw (project, id, blank);
        tile_forget_definition (project, tile);
        n_cleared++;
    }
    if (n_cleared > 0)
        import_note (
            import,
            ngettext ("%u unused default tile is cleared, to free the Atari 5200’s glyphs",
                      "%u unused default tiles are cleared, to free the Atari 5200’s glyphs",
                      n_cleared),
            n_cleared);
}

void
glyph_budget_fit (Import *import, const gboolean *is_imported, gboolean may_clear)
{
    Project *project = import->project;
    const GlyphSet *set = game_engine_for_art (game_of (project->schema), ART_A5200)->glyph_set;
    guint n_needed;

    if (!set || count_glyphs (project, set) <= FONT_GLYPHS)
        return;
    if (may_clear)
        clear_spare_tiles (import, set, is_imported);
    if ((n_needed = count_glyphs (project, set)) <= FONT_GLYPHS)
        return;
    glyph_set_reduce (set, project_edit_art (project, ART_A5200), is_imported);
    import_note (import,
                 _ ("The tiles need %u glyphs and the Atari 5200 has %d, so the most similar ones "
                    "are merged"),
                 n_needed, FONT_GLYPHS);
}
