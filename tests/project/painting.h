/* One open document and its painter, for tests of strokes. */
#pragma once

#include "project/painter.h"

extern Document *document;
extern Painter *painter;

/* Takes @project, in place of the last. The painter is aimed at its first level. */
void open_project (Project *project);

const Level *level_at (guint index);
void drag (const Tool *tool, Cell from, Cell to);
