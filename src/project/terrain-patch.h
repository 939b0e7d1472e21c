/* Learns a terrain from a patch that was painted by hand. */
#pragma once

#include "project/project.h"
#include "project/stamp.h"

/* @patch is of the first layer, and shows something like an island, with all of its shore. This
 * marks the corners of its tiles, and weighs variants by how often they are in it. Returns the
 * terrain's number. On failure it returns NO_TERRAIN, and changes nothing. */
guint project_learn_terrain (Project *project, const Stamp *patch, GError **error);
