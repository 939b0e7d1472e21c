/* Keeps a recovery draft of whatever is unsaved in an editor, and says so if it cannot.
 * Saving, or giving the editor another document or none, removes the draft. */
#pragma once

#include "app/editor/editor.h"
#include "app/parts/banner.h"
#include "project/draft.h"

typedef struct DraftKeeper DraftKeeper;

/* The arguments must outlive it. */
DraftKeeper *draft_keeper_new (Editor *editor, Banner *banner);
void draft_keeper_free (DraftKeeper *keeper);

/* Gives the editor @project, which it takes, as unsaved work that goes on using @draft. */
void draft_keeper_resume (DraftKeeper *keeper, Draft *draft, Project *project);
