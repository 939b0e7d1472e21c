/* What the forms say about a scroller's enemy types: the Staging's `explain` and `offers`. */
#pragma once

#include "project/project.h"

const char *scroller_explain_type (const Project *project, guint8 tile);
gboolean scroller_offers_type (const Project *project, const PropertyKind *property, guint type);
