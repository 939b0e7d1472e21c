/* Links an engine that has a Viewer. */
#pragma once

#include "link/layout.h"

/* For layout_new(). */
Layout *viewer_layout_new (const LinkJob *job);

/* An image that begins at @start in @level or, if that cell is outside it, at the level's own
 * start. It holds as much of the project around there as fits or, if it @is_still, only what its
 * first picture needs. */
GBytes *link_viewer_preview (const Project *project, TargetId target, guint level, Cell start,
                             gboolean is_still, GError **error);
