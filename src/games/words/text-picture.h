/* Draws a record's text as each machine will show it, for an editor's preview. */
#pragma once

#include "project/records.h"

typedef struct {
    guint width;
    guint height;
    double pixel_aspect; /* a pixel's width over its height */
    guint32 pixels[];    /* 0xFFRRGGBB, in rows from the top */
} TextPicture;

/* Returns a TextPicture for each page of @speech, or for each screen of @story. The last page of a
 * question has the answers under it. */
GPtrArray *text_picture_speech (const Project *project, const char *speech, gboolean is_question,
                                ArtSet art);
GPtrArray *text_picture_story (const Project *project, const Record *story, ArtSet art);
