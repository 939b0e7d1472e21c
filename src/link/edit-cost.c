#include "link/edit-cost.h"

#include "link/layout.h"

#define MOST_LEVELS_RETRAINED 24

static gssize
measure (const Project *project, TargetId target, const Codec *codec)
{
    const Budget budget = link_budget (project, target, NULL, codec);

    return (gssize) (budget.engine + budget.levels);
}

static gssize
weigh (const Level *level, const Codec *codec, const PackedSet *set)
{
    return (gssize) codec->weigh (set->tables->data,
                                  &(Grids){ level->tiles, level->width, level->height, 1 });
}

EditCost
link_weigh_edit (const Project *before, const Project *after, TargetId target, const Codec *codec,
                 const Project *trained_on)
{
    g_autoptr (Playlist) all = playlist_new_range (0, project_n_levels (trained_on));
    g_autoptr (PackedSet) set = NULL;
    EditCost cost = { 0, TRUE };

    /* A world numbers its tiles afresh, so no tables could be kept. */
    if (!codec->weigh || game_of (after->schema)->world ||
        project_n_levels (after) <= MOST_LEVELS_RETRAINED)
        return (EditCost){ measure (after, target, codec) - measure (before, target, codec) };
    set = layout_pack_grids (trained_on, all, codec);
    for (guint i = 0; i < project_n_levels (after); i++)
        if (project_level (before, i) != project_level (after, i))
            cost.bytes += weigh (project_level (after, i), codec, set) -
                          weigh (project_level (before, i), codec, set);
    return cost;
}
