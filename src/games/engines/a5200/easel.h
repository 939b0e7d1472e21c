/* Draws a cartridge's title, verdicts (the win and game over screens) and status area. Every
 * @phrase is in English, and what is drawn is the project's wording of it (games/words/wording.h).
 */
#pragma once

#include "games/engines/target.h"
#include "machines/a5200/runtime/lettering.h"
#include "machines/a5200/runtime/settings.h"
#include "project/project.h"

#define WORD_GAP 2 /* the least between a label and what is beside it */
#define LEGEND_LINES 4
#define LEGEND_CONTROL_X 22
#define LEGEND_ACTION_X 86

typedef struct Easel Easel;

/* Pixel values. */
typedef struct {
    guint8 bright;
    guint8 plain;
    guint8 control; /* in the legend */
    guint8 shadow;  /* or 0 */
} TitleInks;

/* A picture, which covers whole lines of the screen. */
typedef struct {
    void (*draw) (Easel *easel, const char *phrase);
    guint top;
    guint bottom;
    const char *phrase;
} PictureKind;

/* Each line is a control and what it does. */
typedef const char *const Legend[LEGEND_LINES][2];

/* One game's pictures. */
typedef struct {
    const PictureKind *pictures; /* the one for the title is not read */
    guint n_pictures;
    TitleInks (*choose_inks) (const guint8 *scenery_colors);
    guint8 status_ink;                  /* for its digits */
    void (*draw_status) (Easel *easel); /* for a field */

    /* The title: the game's name, its author, some scenery, and a legend of the controls. */
    int author_top;
    void (*draw_scenery) (Easel *easel);
    int legend_top;
    Legend legend;
    Legend *computer_legend; /* NULL if only the names of the controls differ */
    Legend *(*find_other_legend) (const Project *project); /* may be NULL, or return it */

    const char *score_label; /* for the number below a verdict */
    const char *cleared;     /* a field's message for a win */
} Gallery;

struct Easel {
    const Project *project;
    const Gallery *gallery;
    const Art *art;
    const guint8 *scenery_colors;
    TitleInks inks;
    A5200Font font;
    A5200Canvas canvas;
    gboolean is_for_computer;
    GHashTable *cuts; /* for gallery_find_cuts(), or NULL */
};

/* The room on a line for a phrase. It begins at @x, or as far back as @left if it is long, and
 * stops before @end. */
typedef struct {
    int left;
    int x;
    int end;
} Slot;

void easel_init (Easel *easel, const Project *project);

/* The width of @phrase in the project's lettering. */
int easel_measure (const Easel *easel, const char *phrase);

/* The game's title, on one line. */
void easel_write_name (Easel *easel, guint8 ink, int y);

void easel_write_centred (Easel *easel, guint8 ink, int y, const char *phrase);
void easel_write_large (Easel *easel, int y, int height, const char *phrase);

/* Falls back to the default lettering if the project's is too wide, and then cuts the words short.
 * Returns where they begin. */
int easel_write_in_slot (Easel *easel, guint8 ink, Slot slot, int y, const char *phrase);

/* Writes a label for the digits that the cartridge draws from @column on. What is before it on the
 * line ends before @left_column. */
void easel_write_label (Easel *easel, guint8 ink, int left_column, int column, int y,
                        const char *phrase);

/* A large @phrase from @top, over the label for a score at @column and @line. */
void easel_write_verdict (Easel *easel, int top, int column, int line, const char *phrase);

A5200Font gallery_font (const Project *project);

/* Whether the title is still the automatically composed one. */
gboolean gallery_title_is_composed (const Project *project);

/* What a player reads on the composed title. The caller frees it. */
char *gallery_dup_shown_title (const Project *project);
char *gallery_dup_shown_author (const Project *project);

/* Adds to @cuts what is left of each phrase that is too long. */
void gallery_find_cuts (const Project *project, GHashTable *cuts);

/* Composes one of the PICTUREs, and appends it to @packed. */
void gallery_pack (const Project *project, TargetId target, guint picture, GByteArray *packed);

/* For the title's ScreenKind, whose data is the Gallery. */
void gallery_compose_title (const Project *project, guint8 *values);
gsize gallery_title_size (const Project *project);
