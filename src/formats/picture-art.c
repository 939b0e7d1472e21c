#include "formats/picture-art.h"

#include "base/error.h"
#include "formats/colour-choice.h"
#include "formats/glyph-budget.h"
#include "formats/painted-art.h"
#include "formats/tile-usage.h"
#include "games/art/art-conversion.h"
#include "games/art/art-edit.h"
#include "machines/zx81/charset.h"

#include <glib/gi18n-lib.h>

#define SURVEYED_SIDE 32
#define SAMPLES_ACROSS 6 /* for each of the machine's pixels */
#define SAMPLES_DOWN 3
#define MOST_INKS 4
#define WHITE 0x0E
#define OPAQUE_WHITE 0xFFFFFFFF
#define DISTINCT 20000 /* as a colour_distance() */
#define LEGIBLE 30000
#define LUMINANCE 0x0F /* a colour's low bits */
#define LIGHTER 24     /* so much more brightness is plain to see */
#define MANY_TILES 4
#define NEAR_SHADE (3 * COLOURS_ALIKE)

/* What some pictures are made of. */
typedef struct {
    guint counts[A5200_N_COLORS];        /* by the nearest of the machine's colours */
    guint ground_counts[A5200_N_COLORS]; /* the part of those that is in tiles one walks on */
    guint n_pictures[A5200_N_COLORS];    /* that have each colour */
    guint n_clear;
    gboolean is_black_and_white;
    gboolean has_other_colours; /* than exactly the machine's */
    guint32 background;         /* may be CUTOUT_CLEAR */
    int brightness;             /* the mean of the opaque pixels */

    /* For tiles on the ZX81. */
    ToneScale scale;
    TileRole role;        /* of the one being drawn */
    GPtrArray *taken;     /* the frames that it must not look like, or NULL */
    gboolean is_as_shown; /* it is black and white, and stays so */

    /* If the inks differ from the picture's colours: the picture colour that each ink replaces, or
     * NO_COLOUR. */
    gboolean has_stand_ins;
    int stand_ins[MOST_INKS];
} Survey;

static guint8
commonest_colour (const Survey *survey, int except)
{
    guint commonest = except == 0 ? 2 : 0;

    for (guint colour = 0; colour < A5200_N_COLORS; colour += 2)
        if ((int) colour != except && survey->counts[colour] > survey->counts[commonest])
            commonest = colour;
    return commonest;
}

/* The colour that most of the ground is, counting its near shades with it; or NO_COLOUR. */
static int
find_ground_colour (const Survey *survey)
{
    const guint32 *palette = a5200_palette ();
    int best = NO_COLOUR;
    guint most = 0;

    for (int colour = 0; colour < A5200_N_COLORS; colour += 2) {
        guint count = survey->ground_counts[colour];

        for (int other = 0; other < A5200_N_COLORS && count > 0; other += 2)
            if (colour_distance (palette[colour], palette[other]) < NEAR_SHADE)
                count += survey->ground_counts[other];
        best = count > most ? colour : best;
        most = MAX (most, count);
    }
    return best;
}

/* Whether to treat transparency as the background. That costs one of the four colours, so much of
 * the tiles must be transparent. Tiles of exactly four colours need all four. */
static gboolean
tiles_stand_on_nothing (const Survey *survey)
{
    guint n_solid = 0, n_colours = 0;

    for (guint colour = 0; colour < A5200_N_COLORS; colour++) {
        n_solid += survey->counts[colour];
        n_colours += survey->counts[colour] > 0;
    }
    return survey->n_clear > survey->counts[commonest_colour (survey, NO_COLOUR)] &&
           (n_colours < MOST_INKS || (n_colours > MOST_INKS && 2 * survey->n_clear > n_solid));
}

/* The colour that the ZX81 shows as white. Without a map to say what is walked on, and unless
 * many tiles share the background, it is the lightest of the colours that are nearly as common. */
static guint32
find_white (const Survey *survey, const guint32 *examples)
{
    const guint8 background = colour_find_nearest (survey->background);
    const guint most = survey->counts[background];
    guint32 white = survey->background;

    if (white == CUTOUT_CLEAR || find_ground_colour (survey) != NO_COLOUR ||
        survey->n_pictures[background] >= MANY_TILES)
        return white;
    for (guint colour = 0; colour < A5200_N_COLORS; colour += 2)
        if (4 * (guint64) survey->counts[colour] >= 3 * (guint64) most &&
            colour_brightness (examples[colour]) > colour_brightness (white))
            white = examples[colour];
    return white;
}

static int
find_mean_brightness (const Survey *survey)
{
    gint64 sum = 0, count = 0;

    for (guint colour = 0; colour < A5200_N_COLORS; colour += 2) {
        sum += (gint64) survey->counts[colour] * colour_brightness (a5200_palette ()[colour]);
        count += survey->counts[colour];
    }
    return (int) (sum / MAX (count, 1));
}

/* A sprite's background is transparency or, if it has none, the colour of its corner. @roles may be
 * NULL. */
static Survey
survey_pictures (const Cutout *pictures, const TileRole *roles, guint count, gboolean is_sprite)
{
    Survey survey = { .is_black_and_white = TRUE };
    guint32 examples[A5200_N_COLORS] = { 0 }, corner = CUTOUT_CLEAR;
    int commonest;

    for (guint n = 0; n < count; n++) {
        const guint weight = roles ? roles[n].weight : 1;
        gboolean has_colour[A5200_N_COLORS] = { 0 };

        if (roles && roles[n].is_empty)
            survey.n_clear += weight * SURVEYED_SIDE * SURVEYED_SIDE;
        for (int i = 0; pictures[n].surface && weight && i < SURVEYED_SIDE * SURVEYED_SIDE; i++) {
            guint32 pixel = cutout_sample (&pictures[n], i % SURVEYED_SIDE, i / SURVEYED_SIDE,
                                           SURVEYED_SIDE, SURVEYED_SIDE);
            guint8 colour = colour_find_nearest (pixel);

            corner = n + i == 0 ? pixel : corner;
            survey.n_clear += pixel == CUTOUT_CLEAR ? weight : 0;
            if (pixel == CUTOUT_CLEAR)
                continue;
            survey.counts[colour] += weight;
            survey.ground_counts[colour] += roles && roles[n].is_ground ? weight : 0;
            survey.n_pictures[colour] += !has_colour[colour];
            has_colour[colour] = TRUE;
            examples[colour] = pixel;
            survey.has_other_colours |= colour_mismatch (pixel, colour) > 0;
            survey.is_black_and_white &= colour_is_black_or_white (pixel);
        }
    }
    if ((commonest = find_ground_colour (&survey)) == NO_COLOUR)
        commonest = commonest_colour (&survey, NO_COLOUR);
    if (is_sprite ? survey.n_clear == 0 : !tiles_stand_on_nothing (&survey))
        survey.background = is_sprite ? corner : examples[commonest];
    if (!is_sprite)
        survey.scale = tone_scale_measure (pictures, roles, count, find_white (&survey, examples));
    survey.brightness = find_mean_brightness (&survey);
    return survey;
}

static gboolean
is_background (const Survey *survey, guint32 pixel)
{
    return pixel == CUTOUT_CLEAR || (survey->background != CUTOUT_CLEAR &&
                                     colour_distance (pixel, survey->background) < COLOURS_ALIKE);
}

static int
compare_contrast (gconstpointer a, gconstpointer b, gpointer background)
{
    const guint32 *palette = a5200_palette ();
    guint32 behind = palette[*(const guint8 *) background];

    return colour_distance (palette[*(const guint8 *) a], behind) -
           colour_distance (palette[*(const guint8 *) b], behind);
}

/* The darkest grey that contrasts with all of @colours, or else the one that contrasts most. */
static guint8
find_distinct_grey (const guint8 *colours, guint count)
{
    int most = -1;
    guint8 best = 0;

    for (guint8 grey = 0; grey <= WHITE; grey += 2) {
        int least = DISTINCT;

        for (guint i = 0; i < count; i++)
            least =
                MIN (least, colour_distance (a5200_palette ()[grey], a5200_palette ()[colours[i]]));
        if (least > most) {
            most = least;
            best = grey;
        }
    }
    return best;
}

/* The nearest shade of @colour that text can be read in. */
static guint8
make_legible (guint8 colour, guint8 background)
{
    const guint32 *palette = a5200_palette ();
    const int luminance = colour & LUMINANCE;

    for (int step = 0; step <= LUMINANCE; step += 2) {
        const int shades[] = { luminance + step, luminance - step };

        for (guint i = 0; i < G_N_ELEMENTS (shades); i++) {
            const guint8 shade = (colour & ~LUMINANCE) | CLAMP (shades[i], 0, WHITE);

            if (colour_distance (palette[shade], palette[background]) >= LEGIBLE)
                return shade;
        }
    }
    return colour;
}

/* The title's text is drawn in the last ink on the first, so this adjusts the last for contrast.
 * Pixels are still matched against its original colour. */
static void
keep_text_legible (Project *project, SheetId id, Survey *survey)
{
    const SheetKind *kind = schema_sheet (project->schema, id);

    for (guint ink = 0; ink <= kind->value_mask; ink++)
        survey->stand_ins[ink] = art_ink_colour (project_art (project, id.art), &kind->inks[ink]);
    survey->has_stand_ins = TRUE;
    art_edit_set_colour (project, id.art, &kind->inks[kind->value_mask],
                         make_legible (survey->stand_ins[kind->value_mask], survey->stand_ins[0]));
}

/* The last ink is used for text, so it gets the colour with the most contrast. Inks that the
 * picture does not need are unchanged. */
static void
choose_colours (Project *project, SheetId id, Survey *survey)
{
    const SheetKind *kind = schema_sheet (project->schema, id);
    const gboolean is_clear = survey->background == CUTOUT_CLEAR;
    guint8 colours[MOST_INKS] = { colour_find_nearest (survey->background) };
    guint count =
        1 + colour_choose_best (survey->counts, is_clear ? NO_COLOUR : colours[0], colours + 1);

    if (is_clear)
        colours[0] = find_distinct_grey (colours + 1, count - 1);
    g_qsort_with_data (colours + 1, (int) count - 1, 1, compare_contrast, colours);
    if (kind->value_mask == 1 && count > 2) {
        colours[1] = colours[count - 1];
        count = 2;
    }
    for (guint i = 0; i < count; i++)
        art_edit_set_colour (project, id.art, &kind->inks[i ? kind->value_mask + 1 - count + i : 0],
                             colours[i]);
    if (survey->has_other_colours)
        keep_text_legible (project, id, survey);
}

/* Pairs the picture's best colours with different inks. Each pixel's nearest ink might be the same
 * one, which would leave the tiles blank. */
static void
choose_stand_ins (const Project *project, SheetId id, Survey *survey)
{
    const SheetKind *kind = schema_sheet (project->schema, id);
    const gboolean is_clear = survey->background == CUTOUT_CLEAR;
    guint8 colours[MOST_INKS] = { colour_find_nearest (survey->background) }, inks[MOST_INKS];
    const guint n_inks = kind->value_mask + 1;
    const guint n_colours =
        1 + colour_choose_best (survey->counts, is_clear ? NO_COLOUR : colours[0], colours + 1);
    const guint count = MIN (n_colours, n_inks);

    for (guint ink = 0; ink < n_inks; ink++) {
        inks[ink] = art_ink_colour (project_art (project, id.art), &kind->inks[ink]);
        survey->stand_ins[ink] = NO_COLOUR;
    }
    /* A transparent background keeps the first ink for itself. */
    colour_pair_off (colours + is_clear, count - is_clear, inks + is_clear, n_inks - is_clear,
                     survey->stand_ins + is_clear);
    survey->has_stand_ins = TRUE;
}

static gboolean
is_silhouette (const SheetKind *kind)
{
    return sheet_is_figure (kind) || kind->group == GROUP_LETTERING;
}

static guint8
nearest_ink (const Art *art, const SheetKind *kind, const Survey *survey, guint32 pixel)
{
    guint nearest = is_silhouette (kind) || survey->background == CUTOUT_CLEAR;
    int least = G_MAXINT;

    if (is_silhouette (kind) ? is_background (survey, pixel) : pixel == CUTOUT_CLEAR)
        return 0;
    for (guint ink = nearest; ink <= kind->value_mask; ink++) {
        const int colour =
            survey->has_stand_ins ? survey->stand_ins[ink] : art_ink_colour (art, &kind->inks[ink]);
        const int distance = colour == NO_COLOUR ? G_MAXINT : colour_mismatch (pixel, colour);

        if (distance < least) {
            least = distance;
            nearest = ink;
        }
    }
    return nearest;
}

/* Each output pixel takes the commonest ink among its samples. When shrinking, a third of the
 * samples is enough to beat the background, so that thin lines survive. */
static void
convert_to_pixels (const Art *art, const SheetKind *kind, const Survey *survey,
                   const Cutout *picture, guint8 *values)
{
    const int width = (int) kind->width, height = (int) kind->height;

    for (int i = 0; i < width * height; i++) {
        guint votes[MOST_INKS] = { 0 };

        for (int n = 0; n < SAMPLES_ACROSS * SAMPLES_DOWN; n++)
            votes[nearest_ink (art, kind, survey,
                               cutout_sample (picture,
                                              i % width * SAMPLES_ACROSS + n % SAMPLES_ACROSS,
                                              i / width * SAMPLES_DOWN + n / SAMPLES_ACROSS,
                                              width * SAMPLES_ACROSS, height * SAMPLES_DOWN))]++;
        values[i] = 0;
        votes[0] /= picture->area.width > width ? 2 : 1;
        for (guint ink = 1; ink < MOST_INKS; ink++)
            if (votes[ink] > 0 && votes[ink] >= votes[values[i]])
                values[i] = ink;
    }
}

/* A figure is black, but for its lightest parts, such as a face. A screen or a story's picture
 * keeps its brightness. */
static guint8
blackness_of (const SheetKind *kind, const Survey *survey, guint32 pixel)
{
    if (!is_silhouette (kind))
        return pixel == CUTOUT_CLEAR && !sheet_is_shaded (kind)
                   ? TONE_WHITE
                   : TONE_BLACK - colour_brightness (pixel);
    if (is_background (survey, pixel))
        return TONE_WHITE;
    return survey->n_clear > 0 && colour_brightness (pixel) > survey->brightness + 2 * LIGHTER
               ? TONE_GREY
               : TONE_BLACK;
}

static void
convert_to_characters (const Project *project, SheetId id, const Survey *survey,
                       const Cutout *picture, gboolean mirrored, guint8 *codes)
{
    const SheetKind *kind = schema_sheet (project->schema, id);
    const int width = 2 * ZX81_GLYPH_SIZE * (int) kind->width;
    const int height = 2 * ZX81_GLYPH_SIZE * (int) kind->height;
    g_autofree guint8 *tones = g_malloc ((gsize) width * height);
    const GreyPicture greys = { tones, width, height };

    if (kind->group == GROUP_TILES && !survey->is_as_shown)
        tone_scale_apply (&survey->scale, picture, &survey->role, width, height, tones);
    else
        for (int i = 0; i < width * height; i++)
            tones[i] =
                blackness_of (kind, survey,
                              cutout_sample (picture, mirrored ? width - 1 - i % width : i % width,
                                             i / width, width, height));
    if (survey->is_as_shown)
        characters_match (&greys, kind, survey->taken, codes);
    else
        art_convert_greys (project, id, &greys, survey->taken, codes);
}

/* With @twin, @frames belong to the twin sheet, and are picked through its frame table. */
static void
draw_one (Project *project, SheetId id, const Twin *twin, const Survey *survey,
          const Cutout *frames, guint n_frames)
{
    const SheetKind *kind = schema_sheet (project->schema, id);
    g_autofree guint8 *values = NULL;

    if (sheet_can_animate (kind) && art_edit_n_frames (project, id) != n_frames)
        art_edit_set_n_frames (project, kind->owner->tile, n_frames);
    values = project_dup_sheet (project, id);
    for (guint frame = 0; frame < art_edit_n_frames (project, id); frame++) {
        guint from = twin ? twin->frames[frame] & ~TWIN_MIRRORED : frame;
        guint8 *to = values + frame * sheet_frame_size (kind);

        if (kind->medium == MEDIUM_PIXELS)
            convert_to_pixels (project_art (project, id.art), kind, survey,
                               &frames[from % n_frames], to);
        else
            convert_to_characters (project, id, survey, &frames[from % n_frames],
                                   twin && twin->frames[frame] & TWIN_MIRRORED, to);
    }
    art_edit_draw_frames (project, id, values);
    painted_art_give_way (project, id);
}

/* ZX81 characters are matched to the source picture, which has more detail than the 5200's art. */
static void
draw_with_twins (Project *project, SheetId id, const Survey *survey, const Cutout *frames,
                 guint n_frames)
{
    const Schema *schema = project->schema;

    draw_one (project, id, NULL, survey, frames, n_frames);
    for (guint art = 0; art < N_ART_SETS; art++) {
        for (guint sheet = 0; sheet < schema->art[art]->n_sheets; sheet++) {
            const SheetKind *kind = &schema->art[art]->sheets[sheet];

            if (kind->medium == MEDIUM_CHARACTERS && kind->twin && kind->twin->id.art == id.art &&
                kind->twin->id.sheet == id.sheet)
                draw_one (project, (SheetId){ art, sheet }, kind->twin, survey, frames, n_frames);
        }
    }
}

void
picture_art_draw_sheet (Project *project, SheetId id, const Cutout *frames, guint n_frames)
{
    const SheetKind *kind = schema_sheet (project->schema, id);
    Survey survey = survey_pictures (frames, NULL, n_frames, is_silhouette (kind));

    if (kind->medium == MEDIUM_PIXELS && kind->group == GROUP_SPRITES && kind->value_mask == 1) {
        guint8 behind = art_ink_colour (project_art (project, id.art), kind->inks);
        guint8 colour = commonest_colour (
            &survey, survey.background ? colour_find_nearest (survey.background) : -1);

        if (survey.counts[colour] > 0 && !survey.is_black_and_white &&
            colour_distance (a5200_palette ()[colour], a5200_palette ()[behind]) > COLOURS_ALIKE)
            art_edit_set_colour (project, id.art, &kind->inks[1], colour);
    }
    draw_with_twins (project, id, &survey, frames, n_frames);
}

GArray *
picture_art_list_sheets (const Schema *schema)
{
    static const SheetMedium media[] = { MEDIUM_PIXELS, MEDIUM_CHARACTERS };
    g_autoptr (GHashTable) keys = g_hash_table_new (g_str_hash, g_str_equal);
    GArray *ids = g_array_new (FALSE, FALSE, sizeof (SheetId));

    for (guint i = 0; i < G_N_ELEMENTS (media); i++) {
        for (SheetId id = { 0 }; id.art < N_ART_SETS; id.art++) {
            for (id.sheet = 0; id.sheet < schema->art[id.art]->n_sheets; id.sheet++) {
                const SheetKind *kind = schema_sheet (schema, id);

                if (kind->medium == media[i] && g_hash_table_add (keys, (gpointer) kind->key))
                    g_array_append_val (ids, id);
            }
        }
    }
    return ids;
}

gboolean
picture_art_find_sheet (const Schema *schema, const char *key, SheetId *id, GError **error)
{
    g_autoptr (GArray) ids = picture_art_list_sheets (schema);
    g_autoptr (GString) known = g_string_new (NULL);

    for (guint i = 0; i < ids->len; i++) {
        *id = g_array_index (ids, SheetId, i);
        if (g_ascii_strcasecmp (schema_sheet (schema, *id)->key, key) == 0)
            return TRUE;
        g_string_append_printf (known, " %s", schema_sheet (schema, *id)->key);
    }
    return fail (error, TILESPOOL_ERROR_USAGE, _ ("There is no sheet called “%s”. Use one of:%s"),
                 key, known->str);
}

gboolean
picture_art_find_tile_sheet (const Schema *schema, guint tile, SheetId *id)
{
    const char *key = schema->layers[0].tiles[tile].sheet;

    if (layer_kind_is_defined (schema->layers, tile)) {
        *id = schema_sheet_of_tile (schema, ART_A5200, (TileId){ 0, tile });
        return TRUE;
    }
    return key && picture_art_find_sheet (schema, key, id, NULL);
}

/* Drops the pictures of tiles that have no sheet of their own. Returns those tiles' names. */
static GString *
drop_tiles_without_sheets (const Schema *schema, Cutout *pictures)
{
    GString *names = g_string_new (NULL);

    for (guint tile = 0; tile < schema->layers[0].n_tiles; tile++) {
        if (pictures[tile].surface &&
            !picture_art_find_tile_sheet (schema, tile, &(SheetId){ 0 })) {
            g_string_append_printf (names, "%s%s", names->len ? ", " : "",
                                    _ (schema->layers[0].tiles[tile].name));
            pictures[tile].surface = NULL;
        }
    }
    return names;
}

typedef enum {
    COLOURS_NEW,
    COLOURS_NEAREST,
    COLOURS_PAIRED,
} Colouring;

static int
compare_weights (gconstpointer a, gconstpointer b, gpointer data)
{
    const TileRole *roles = data;

    return (int) roles[*(const guint *) b].weight - (int) roles[*(const guint *) a].weight;
}

/* Copies of the ZX81's frames for the tiles that have been drawn from other pictures than @tile's
 * and, @with_kept, for those that have no picture. */
static GPtrArray *
list_taken (const Project *project, const Cutout *pictures, const gboolean *is_drawn, guint tile,
            gboolean with_kept)
{
    g_autofree char *look = cutout_dup_checksum (&pictures[tile]);
    GPtrArray *taken = g_ptr_array_new_with_free_func (g_free);
    SheetId id;

    for (guint other = 0; other < project->schema->layers[0].n_tiles; other++) {
        g_autofree char *other_look =
            is_drawn[other] ? cutout_dup_checksum (&pictures[other]) : NULL;
        const gboolean is_rival =
            other_look ? !g_str_equal (look, other_look) : with_kept && !pictures[other].surface;

        if (is_rival && picture_art_find_tile_sheet (project->schema, other, &id))
            g_ptr_array_add (
                taken, project_dup_sheet (project, schema_sheet (project->schema, id)->twin->id));
    }
    return taken;
}

static void
draw_tiles (Import *import, Cutout *pictures, const TileFrames *frames, const TileRole *roles,
            Colouring colouring)
{
    Project *project = import->project;
    const guint n_tiles = project->schema->layers[0].n_tiles;
    const Survey of_all = survey_pictures (pictures, roles, n_tiles, FALSE);
    g_autoptr (GString) undrawn = drop_tiles_without_sheets (project->schema, pictures);
    Survey survey = survey_pictures (pictures, roles, n_tiles, FALSE);
    gboolean is_drawn[MOST_TILES] = { 0 };
    guint order[MOST_TILES], n_drawn = 0;
    SheetId id;

    /* The commonest tiles have first choice of the ZX81's characters. */
    for (guint tile = 0; tile < n_tiles; tile++)
        order[tile] = tile;
    if (roles)
        g_qsort_with_data (order, (int) n_tiles, sizeof *order, compare_weights, (gpointer) roles);
    /* An empty tile shows the background best, though it is not drawn. */
    survey.background = of_all.background;
    survey.scale = of_all.scale;
    survey.is_as_shown = of_all.is_black_and_white && of_all.background != CUTOUT_CLEAR &&
                         !art_field_is_black (project);
    for (guint n = 0; n < n_tiles; n++) {
        const guint tile = order[n];
        g_autoptr (GPtrArray) taken = NULL;

        if (!pictures[tile].surface || !picture_art_find_tile_sheet (project->schema, tile, &id))
            continue;
        if (colouring == COLOURS_PAIRED && n_drawn == 0)
            choose_stand_ins (project, id, &survey);
        if (colouring == COLOURS_NEW && n_drawn == 0) {
            choose_colours (project, id, &survey);
            import_note (import, _ ("The Atari 5200’s scenery gets the four colours that suit the "
                                    "picture best"));
        }
        survey.role = roles ? roles[tile] : (TileRole){ 0 };
        taken = list_taken (project, pictures, is_drawn, tile, colouring == COLOURS_PAIRED);
        survey.taken = taken;
        if (frames && frames[tile].count > 1 &&
            sheet_can_animate (schema_sheet (project->schema, id)))
            draw_with_twins (project, id, &survey, frames[tile].pictures, frames[tile].count);
        else
            draw_with_twins (project, id, &survey, &pictures[tile], 1);
        is_drawn[tile] = import->is_pictured[tile] = TRUE;
        n_drawn++;
    }
    /* A map that redraws only some tiles may use the others in levels that are not read yet. */
    if (n_drawn > 0)
        glyph_budget_fit (import, is_drawn, colouring == COLOURS_NEW || import->needs_no_levels);
    if (undrawn->len > 0)
        import_note (import,
                     _ ("These are animated or share their art, so they are not changed: %s"),
                     undrawn->str);
}

void
picture_art_draw_tiles (Import *import, Cutout *pictures, const TileRole *roles, gboolean recolour)
{
    picture_art_animate_tiles (import, pictures, NULL, roles, recolour);
}

void
picture_art_animate_tiles (Import *import, Cutout *pictures, const TileFrames *frames,
                           const TileRole *roles, gboolean recolour)
{
    draw_tiles (import, pictures, frames, roles, recolour ? COLOURS_NEW : COLOURS_NEAREST);
}

void
picture_art_add_tiles (Import *import, Cutout *pictures)
{
    draw_tiles (import, pictures, NULL, NULL, COLOURS_PAIRED);
}

void
picture_art_redraw_tile (Project *project, ArtSet set, guint tile, const TileFrames *frames)
{
    const Survey as_shown = { .is_as_shown = TRUE, .background = OPAQUE_WHITE };
    SheetId id;

    if (!picture_art_find_tile_sheet (project->schema, tile, &id))
        return;
    if (id.art != set)
        id = schema_sheet (project->schema, id)->twin->id;
    draw_one (project, id, NULL, &as_shown, frames->pictures, frames->count);
}

int
picture_art_find_same_tile (const Project *project, const Cutout *picture)
{
    const Survey survey = { .background = OPAQUE_WHITE };
    g_autofree guint8 *values = NULL;
    SheetId id;

    for (guint tile = 0; tile < project->schema->layers[0].n_tiles; tile++) {
        const SheetKind *kind;
        const Art *art;

        if (!picture_art_find_tile_sheet (project->schema, tile, &id))
            continue;
        kind = schema_sheet (project->schema, id);
        art = project_art (project, id.art);
        if (!values) {
            values = g_malloc (sheet_frame_size (kind));
            convert_to_pixels (art, kind, &survey, picture, values);
            /* A picture that loses all its detail in these colours is not a plain tile. */
            if (memcmp (values, values + 1, sheet_frame_size (kind) - 1) == 0 &&
                !cutout_is_flat (picture))
                return -1;
        }
        if (memcmp (values, art_frame (art, id.sheet, 0), sheet_frame_size (kind)) == 0)
            return (int) tile;
    }
    return -1;
}

void
picture_art_note_spare (Import *import, guint count)
{
    if (count > 0)
        import_note (import,
                     ngettext ("There is no room for the last part, which is dropped",
                               "There is no room for the last %u parts, which are dropped", count),
                     count);
}
