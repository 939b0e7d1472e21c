#include "games/words/stories.h"

#include "games/words/paging.h"
#include "games/words/story-sheets.h"

static const Choice moments[] = {
    [STORY_INTRODUCTION] = { "introduction", N_ ("As the introduction") },
    [STORY_CARD] = { "card", N_ ("Before a level or room") },
    [STORY_ENDING] = { "ending", N_ ("As the ending") },
    [STORY_CREDITS] = { "credits", N_ ("As the credits") },
};

/* clang-format off */
#define PICTURE_CHOICE(key, name, ...) { key, name }
static const Choice pictures[] = { { "none", N_ ("Nothing") }, FOR_EACH_STORY_PICTURE (PICTURE_CHOICE, 0) };
/* clang-format on */

static const PropertyKind properties[] = {
    [STORY_WHEN] = { "shown", N_ ("Shown"), PROPERTY_CHOICE, .most = STORY_CREDITS,
                     .choices = moments },
    [STORY_LEVEL] = { "level", N_ ("Before"), PROPERTY_REFERENCE,
                      .needs = { STORY_WHEN, 1 << STORY_CARD } },
    [STORY_SAYS] = { "says", N_ ("Says"), PROPERTY_TEXT },
    [STORY_PICTURE] = { "picture", N_ ("Picture"), PROPERTY_CHOICE,
                        .most = G_N_ELEMENTS (pictures) - 1, .choices = pictures,
                        .is_picture = TRUE },
};

static const Preset presets[] = {
    { N_ ("Introduction"), { STORY_INTRODUCTION } },
    { N_ ("Card"), { STORY_CARD } },
    { N_ ("Ending"), { STORY_ENDING } },
    { N_ ("Credits"), { STORY_CREDITS } },
    { NULL },
};

const RecordKind story_kind = { "stories",
                                N_ ("Story Screen"),
                                properties,
                                G_N_ELEMENTS (properties),
                                N_ ("An introduction, a card before a level, an ending or credits"),
                                N_ ("Screens"),
                                .presets = presets };

static void
screen_clear (gpointer screen)
{
    g_free (((StoryScreen *) screen)->text);
}

static GArray *
screens_new (void)
{
    GArray *screens = g_array_new (FALSE, FALSE, sizeof (StoryScreen));

    g_array_set_clear_func (screens, screen_clear);
    return screens;
}

static void
add_screens (const Project *project, const Record *story, ArtSet art, guint cue, GArray *screens)
{
    g_autoptr (GPtrArray) lines = paging_wrap (project, story->values[STORY_SAYS].text);
    const int sheet =
        art_kind_find_sheet (project->schema->art[art], record_sheet (story, project));
    const guint top = sheet < 0 ? 0 : STORY_LINES_OF_PICTURE, room = STORY_LINES - top;
    guint line = 0;

    while (line < lines->len || (line == 0 && sheet >= 0)) {
        const guint count = MIN (lines->len - line, room);
        GString *text = g_string_new (NULL);

        for (guint i = 0; i < top + (room - count) / 2; i++)
            g_string_append_c (text, '\n');
        for (guint i = 0; i < count; i++) {
            g_autofree char *centred = paging_centre (project, lines->pdata[line + i], art);

            g_string_append_printf (text, i ? "\n%s" : "%s", centred);
        }
        g_array_append_vals (screens, &(StoryScreen){ cue, sheet, g_string_free (text, FALSE) }, 1);
        line += room;
    }
}

GArray *
story_lay_out (const Project *project, const Record *story, ArtSet art)
{
    GArray *screens = screens_new ();

    add_screens (project, story, art, CUE_INTRODUCTION, screens);
    return screens;
}

/* Returns -1 for the card of a level that is not in the game. */
static int
find_cue (const Project *project, const Playlist *levels, const Record *story)
{
    const guint when = record_value (story, STORY_WHEN);

    if (when != STORY_CARD)
        return when == STORY_INTRODUCTION ? CUE_INTRODUCTION : CUE_ENDING;
    for (guint i = 0; i < levels->len; i++)
        if (project_level (project, playlist_get (levels, i))->id ==
            record_value (story, STORY_LEVEL))
            return (int) i + 1;
    return -1;
}

GArray *
stories_list (const Project *project, const Playlist *levels, ArtSet art)
{
    g_autoptr (GPtrArray) stories = project_list_collection (project, &story_kind);
    GArray *screens = screens_new ();

    for (guint when = 0; when <= STORY_CREDITS; when++) {
        for (guint i = 0; i < stories->len; i++) {
            const Record *story = stories->pdata[i];
            const int cue =
                record_value (story, STORY_WHEN) == when ? find_cue (project, levels, story) : -1;

            if (cue >= 0)
                add_screens (project, story, art, cue, screens);
        }
    }
    return screens;
}

gboolean
stories_have_card (const Project *project, const Level *level)
{
    for (guint i = 0; level->id != NO_ID && i < project->collections->len; i++) {
        const Record *record = project->collections->pdata[i];

        if (record->kind == &story_kind && record_value (record, STORY_LEVEL) == level->id)
            return TRUE;
    }
    return FALSE;
}
