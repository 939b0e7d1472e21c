/* Whole rows of a level whose schema lets its height vary. Every layer and the colour bands move
 * together. Rows count from the top, as cells do. */
#pragma once

#include "project/project.h"

/* The number that people see for row @y: from 1 at the top or, if heights vary, at the bottom. */
guint level_row_number (const Level *level, guint y);

/* Inserts @count rows above row @y, which may be the height. Their first layer repeats the row that
 * they join; the others are empty. Fails at the limits on rows and cells, changing nothing. */
gboolean project_insert_rows (Project *project, guint level, guint y, guint count, GError **error);

/* Fails if too few rows would be left. The rows below keep their colours. */
gboolean project_delete_rows (Project *project, guint level, guint y, guint count, GError **error);

/* A level of @count rows from @y down, in the colours that they have. There must be enough. */
Level *level_new_excerpt (const Level *level, guint y, guint count);

/* The row nearest to @y that differs from @old, with the levels aligned at the bottom; or -1. */
int level_find_changed_row (const Level *level, const Level *old, int y);
