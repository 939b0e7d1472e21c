/* Story screens: an introduction, cards before levels, an ending and credits. */
#pragma once

#include "machines/text-codes.h"
#include "project/playlist.h"
#include "project/records.h"

extern const RecordKind story_kind;

enum {
    STORY_WHEN,
    STORY_LEVEL,
    STORY_SAYS,
    STORY_PICTURE
};

enum {
    STORY_INTRODUCTION,
    STORY_CARD,
    STORY_ENDING,
    STORY_CREDITS
};

/* Lines of text are counted from the top of the screen, and the picture lies above them. */
#define STORY_LINES 19
#define STORY_LINES_OF_PICTURE 11

typedef struct {
    guint cue;
    int sheet;  /* of the picture, or -1 */
    char *text; /* lines, which are centred with spaces and with empty lines */
} StoryScreen;

/* The StoryScreens of one record. A long text takes several. */
GArray *story_lay_out (const Project *project, const Record *story, ArtSet art);

/* The StoryScreens of a game of these @levels, in the order that they are shown. */
GArray *stories_list (const Project *project, const Playlist *levels, ArtSet art);

gboolean stories_have_card (const Project *project, const Level *level);
