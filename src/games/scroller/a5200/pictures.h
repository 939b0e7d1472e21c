/* The cartridge's title, verdicts, messages and status panel. */
#pragma once

#include "project/project.h"

/* The pixel values of the lettering around the field, whose colours are the cartridge's own. */
enum {
    PANEL_INK_LABEL = 2,
    PANEL_INK_BRIGHT
};

/* Composes one of the PICTUREs of parameters.h, and appends it to @packed. */
void scroller_a5200_pack_picture (const Project *project, guint picture, GByteArray *packed);

/* Which of the scenery's colours is written in on the title and the verdicts. */
guint8 scroller_a5200_title_ink (const Art *art);

extern const ScreenKind scroller_a5200_title;
