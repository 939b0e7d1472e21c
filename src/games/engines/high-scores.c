#include "games/engines/high-scores.h"

#include "games/game.h"

/* A preview never reaches the title, and so leaves it out. */
static gboolean
has_high_scores (const Project *project, const EngineOptions *options)
{
    return project->has_high_scores && game_of (project->schema)->offers_high_scores &&
           !options->skip_title;
}

const PartKind high_scores_part = { "high-scores", has_high_scores };
