#include "link/add-ons/characters.h"

#include "base/bytes.h"
#include "games/art/chroma-colours.h"
#include "games/art/pixel-art.h"
#include "games/engines/zx81/shell.h"
#include "link/add-ons/blocks.h"
#include "link/add-ons/glyph-pool.h"
#include "link/add-ons/hooks.h"
#include "link/add-ons/screen-codes.h"
#include "machines/zx81/parameters.h"

#define SIDE ZX81_GLYPH_SIZE
#define N_CODES (G_MAXUINT8 + 1)
#define MOST_GLYPHS G_MAXUINT8 /* they are numbered from 1 */
#define LEAST_SCENERY_CODES 12
#define LEAST_CONTRAST 15
#define RESERVED 0x80
#define LAST_FRAME_SHIFT 4 /* in a glyph's ground */

/* The memory that characters.asm names, and the part's own. */
enum {
    GROUND_OF_CODE = 0x2100,
    GROUND_OF_GLYPH = 0x2200,
    PART_ADDRESS = 0x2400,
    GLYPH_SHAPES = 0x2800,
    FIGURES = 0x3400,
    FIGURES_END = 0x4000,
    GLYPH_COLOURS = 0xC800,
};

/* Its parameters. */
enum {
    HAS_COLOUR = 0,
    FIXED_GLYPHS = 1,
    N_FIGURE_SLOTS = 3
};

typedef struct {
    const Looks *looks;
    GlyphPool *pool;
    GByteArray *program; /* as it is to be patched */
    PlacedPart *part;
    guint8 ground_of_code[N_CODES];
    guint hiding_colours; /* a bit for each that some figure would not show up on */
    guint8 *numbers; /* of the pool's glyphs, as the engine knows them; 0 until they have one */
    GByteArray *shapes, *colours, *grounds;
} Packing;

/* What is black without a Chroma. */
static gboolean
is_dark (guint8 colour)
{
    return colour % CHROMA_BRIGHT <= 1;
}

static guint8
find_commonest (const guint8 *pixels, guint count)
{
    guint counts[CHROMA_COLOURS] = { 0 };
    guint8 commonest = pixels[0];

    for (guint i = 0; i < count; i++)
        if (++counts[pixels[i]] > counts[commonest])
            commonest = pixels[i];
    return commonest;
}

/* A figure must stand out from the ground that is put around it, and from the scenery beyond. */
static guint8
choose_ground (const Packing *packing, const guint8 *pixels)
{
    const guint8 choices[] = { find_commonest (pixels, GLYPH_PIXELS), 0, 1, 7 };
    guint n_hiding = 0;

    for (guint i = 0; i < GLYPH_PIXELS; i++)
        n_hiding += packing->hiding_colours >> pixels[i] & 1;
    for (guint i = n_hiding > GLYPH_PIXELS / 4; i < G_N_ELEMENTS (choices); i++)
        if (!(packing->hiding_colours >> choices[i] & 1))
            return choices[i];
    return 0;
}

/* Of a line's two colours, the one that covers more of the glyph gets the tone that suits it. A
 * line of one colour keeps the last line's other colour, which packs better. */
static void
append_line (Packing *packing, const guint8 *line, const guint *counts)
{
    const guint8 last =
        packing->colours->len ? packing->colours->data[packing->colours->len - 1] : 0;
    guint8 first = line[0], second = line[0], ink, paper, shape = 0;

    for (guint x = 0; x < SIDE; x++)
        second = line[x] != first ? line[x] : second;
    ink = is_dark (counts[second] > counts[first] ? second : first) ==
                  (counts[second] > counts[first])
              ? second
              : first;
    paper = first + second - ink;
    if (first == second && is_dark (first))
        paper = last >> 4;
    else if (first == second)
        ink = last & 0xF;
    for (guint x = 0; x < SIDE; x++)
        shape = shape << 1 | (first == second ? is_dark (first) : line[x] == ink);
    append_byte (packing->shapes, shape);
    append_byte (packing->colours, paper << 4 | ink);
}

static guint8
get_number (Packing *packing, guint glyph, LookRole role)
{
    const guint n_frames = glyph_pool_n_frames (packing->pool, glyph);

    if (packing->numbers[glyph])
        return packing->numbers[glyph];
    packing->numbers[glyph] = packing->grounds->len + 1;
    for (guint frame = 0; frame < n_frames; frame++) {
        const guint8 *pixels = glyph_pool_pixels (packing->pool, glyph, frame);
        guint counts[CHROMA_COLOURS] = { 0 };

        for (guint i = 0; i < GLYPH_PIXELS; i++)
            counts[pixels[i]]++;
        for (gsize y = 0; y < SIDE; y++)
            append_line (packing, pixels + y * SIDE, counts);
        append_byte (packing->grounds, role == LOOK_FIXED ? RESERVED
                                                          : choose_ground (packing, pixels) |
                                                                (n_frames - 1) << LAST_FRAME_SHIFT);
    }
    return packing->numbers[glyph];
}

/* They are numbered first. A game without any is spared the code that animates them. */
static void
pack_animated_glyphs (Packing *packing, const AddOnKit *kit)
{
    const guint animator = kit->glyph_animator - kit->parts[KIT_CHARACTERS].start;
    gboolean is_animated = FALSE;

    for (guint i = 0; i < packing->looks->all->len; i++) {
        const Look *look = looks_get (packing->looks, i);

        is_animated |= look->n_frames > 1;
        for (guint character = 0; character < look->n_characters && look->n_frames > 1;
             character++) {
            const guint glyph = glyph_pool_find (packing->pool, i, character);

            if (glyph_pool_n_frames (packing->pool, glyph) > 1)
                get_number (packing, glyph, LOOK_SCENERY);
        }
    }
    if (is_animated)
        packing->part->code->data[animator] = packing->grounds->len + 1;
    else if (kit->glyph_animator)
        g_byte_array_set_size (packing->part->code, animator);
}

static guint
count_free_codes (const Packing *packing)
{
    guint count = 0;

    for (guint code = 0; code < N_CODES; code++)
        count += !packing->ground_of_code[code];
    return count;
}

static guint8
reserve_highest_code (Packing *packing)
{
    guint8 code = G_MAXUINT8;

    while (packing->ground_of_code[code])
        code--;
    packing->ground_of_code[code] = RESERVED;
    return code;
}

static void
pack_fixed_looks (Packing *packing)
{
    GByteArray *list = placed_part_point_at_end (packing->part, FIXED_GLYPHS);
    guint8 codes[MOST_GLYPHS + 1] = { 0 };

    for (guint i = 0; i < packing->looks->all->len; i++) {
        const Look *look = looks_get (packing->looks, i);

        for (guint character = 0; character < look->n_characters && look->role == LOOK_FIXED;
             character++) {
            const guint8 number =
                get_number (packing, glyph_pool_find (packing->pool, i, character), LOOK_FIXED);

            if (!codes[number]) {
                codes[number] = reserve_highest_code (packing);
                g_byte_array_append (list, (const guint8[]){ codes[number], number }, 2);
            }
            *zx81_code_at (packing->program, look->address + character) = codes[number];
        }
    }
    append_byte (list, 0);
}

/* Each frame of a look has the same glyphs, since it is they that are animated. */
static void
pack_scenery (Packing *packing)
{
    guint first_frame = 0;

    for (guint i = 0; i < packing->looks->all->len; i++) {
        const Look *look = looks_get (packing->looks, i);

        first_frame = look->n_frames > 0 ? i : first_frame;
        for (guint character = 0; character < look->n_characters && look->role == LOOK_SCENERY;
             character++)
            *zx81_code_at (packing->program, look->address + character) = get_number (
                packing, glyph_pool_find (packing->pool, first_frame, character), LOOK_SCENERY);
    }
}

/* The figure is the paper, and so is white without a Chroma. */
static void
append_figure_character (const guint8 *pixels, GByteArray *figures)
{
    guint8 solid[GLYPH_PIXELS];
    guint n_solid = 0;

    for (guint i = 0; i < GLYPH_PIXELS; i++)
        if (pixels[i] != PIXEL_CLEAR)
            solid[n_solid++] = pixels[i];
    append_byte (figures, n_solid ? find_commonest (solid, n_solid) << 4 : 0);
    for (guint y = 0; y < SIDE && n_solid; y++) {
        guint8 shape = 0;

        for (guint x = 0; x < SIDE; x++)
            shape = shape << 1 | (pixels[y * SIDE + x] == PIXEL_CLEAR);
        append_byte (figures, shape);
    }
}

static GByteArray *
pack_figures (Packing *packing, gboolean is_animated)
{
    GByteArray *figures = g_byte_array_new ();

    for (guint i = 0; i < packing->looks->all->len; i++) {
        const Look *look = looks_get (packing->looks, i);
        guint8 *frame = zx81_code_at (packing->program, look->address);

        if (look->role != LOOK_FIGURE)
            continue;
        memset (frame, 0, look->n_characters);
        if (look->stands_in >= 0 && !is_animated) {
            memcpy (frame,
                    zx81_code_at (packing->program,
                                  looks_get (packing->looks, look->stands_in)->address),
                    look->n_characters);
            continue;
        }
        frame[0] = look->key;
        write_word (frame + 1, FIGURES + figures->len);
        for (guint character = 0; character < look->n_characters; character++)
            append_figure_character (look->pixels[character], figures);
    }
    return figures;
}

static guint
find_hiding_colours (const Looks *looks)
{
    guint figures = 0, hiding = 0;

    for (guint i = 0; i < looks->all->len; i++) {
        const Look *look = looks_get (looks, i);

        for (guint pixel = 0; pixel < look->n_characters * GLYPH_PIXELS; pixel++)
            figures |= (look->role == LOOK_FIGURE)
                       << look->pixels[pixel / GLYPH_PIXELS][pixel % GLYPH_PIXELS];
    }
    for (guint figure = PIXEL_CLEAR + 1; figure < CHROMA_COLOURS; figure++)
        for (guint colour = 0; colour < CHROMA_COLOURS && figures >> figure & 1; colour++)
            if (colour % CHROMA_BRIGHT == figure % CHROMA_BRIGHT ||
                ABS (chroma_lightness (colour) - chroma_lightness (figure)) < LEAST_CONTRAST)
                hiding |= 1U << colour;
    return hiding;
}

/* Block graphics in a border or a large banner would take codes from the scenery. */
static void
simplify_screens (const Project *project, const AddOnKit *kit, GByteArray *program)
{
    static const struct {
        guint setting;
        const char *phrase;
    } banners[] = { { SETTING_GAME_OVER_MESSAGE, "Game over" },
                    { SETTING_ENDING_MESSAGE, "Well done!" } };

    for (guint i = 0; i < G_N_ELEMENTS (banners); i++) {
        const guint16 banner =
            read_word (zx81_code_at (program, kit->settings + banners[i].setting));
        g_autoptr (GByteArray) small = g_byte_array_new ();

        caption_pack_banner (project, banners[i].phrase, FALSE, small);
        if (small->len <= screen_codes_measure (program, banner))
            memcpy (zx81_code_at (program, banner), small->data, small->len);
    }
    for (guint setting = SETTING_GAME_SCREEN; setting <= SETTING_ENDING_MESSAGE; setting += 2)
        screen_codes_keep_text (program,
                                read_word (zx81_code_at (program, kit->settings + setting)));
    for (guint i = 0; i < KIT_MAX_SCREENS && kit->screens[i]; i++)
        screen_codes_keep_text (program, read_word (zx81_code_at (program, kit->screens[i])));
}

static void
reserve_text (Packing *packing, const AddOnKit *kit)
{
    const ScreenCodes codes = screen_codes_find (kit, packing->looks, packing->program);

    for (guint code = 0; code < N_CODES; code++)
        packing->ground_of_code[code] =
            codes.in_play[code] || !zx81_code_is_displayable (code) ? RESERVED : 0;
}

/* Merges glyphs until every scene fits the font. Fails if too little of one would be left. */
static gboolean
fit_font (Packing *packing, guint detail_percent)
{
    const GArray *scenes = packing->looks->scenes;
    GlyphPool *pool = packing->pool;
    guint n_fixed, n_free;

    glyph_pool_limit_role (pool, LOOK_FIXED, count_free_codes (packing));
    n_fixed = glyph_pool_count (pool, LOOK_FIXED);
    n_free = count_free_codes (packing) - n_fixed;
    for (guint i = 0; i < scenes->len; i++) {
        const LookScene *scene = &g_array_index (scenes, LookScene, i);

        if (n_free < scene->n_figure_codes + LEAST_SCENERY_CODES)
            return FALSE;
        glyph_pool_limit_scene (pool, scene, n_free - scene->n_figure_codes);
    }
    glyph_pool_limit_role (
        pool, LOOK_SCENERY,
        MIN (glyph_pool_count (pool, LOOK_SCENERY) * detail_percent / FULL_DETAIL,
             MOST_GLYPHS - n_fixed));
    return TRUE;
}

static void
reserve_slots (Packing *packing)
{
    const GArray *scenes = packing->looks->scenes;

    packing->part->code->data[N_FIGURE_SLOTS] = packing->looks->n_slots;
    if (packing->looks->n_slots > 0)
        memset (packing->ground_of_code + 1, RESERVED,
                g_array_index (scenes, LookScene, 0).n_figure_codes);
}

static Characters *
pack_blocks (Packing *packing, const Layout *layout)
{
    Characters characters = { g_byte_array_new (), g_byte_array_new (), g_byte_array_new (),
                              g_byte_array_new () };
    g_autoptr (GByteArray) figures = pack_figures (packing, TRUE);
    g_autoptr (GByteArray) tables = g_byte_array_new ();

    if (figures->len > FIGURES_END - FIGURES) {
        g_byte_array_unref (figures);
        figures = pack_figures (packing, FALSE);
    }
    g_assert (figures->len <= FIGURES_END - FIGURES);
    placed_part_hook_later (packing->part, packing->program, characters.changes);
    g_assert (PART_ADDRESS + packing->part->code->len <= GLYPH_SHAPES);
    blocks_add_changes (characters.changes, layout->program, packing->program);
    blocks_add (characters.scenery, PART_ADDRESS, packing->part->code->data,
                packing->part->code->len);
    g_byte_array_append (tables, packing->ground_of_code, N_CODES);
    append_byte (tables, 0);
    g_byte_array_append (tables, packing->grounds->data, packing->grounds->len);
    blocks_add (characters.scenery, GROUND_OF_CODE, tables->data, tables->len);
    blocks_add (characters.scenery, GLYPH_SHAPES + SIDE, packing->shapes->data,
                packing->shapes->len);
    blocks_add (characters.figures, FIGURES, figures->data, figures->len);
    blocks_add (characters.palette, GLYPH_COLOURS + SIDE, packing->colours->data,
                packing->colours->len);
    blocks_add (characters.palette, PART_ADDRESS + HAS_COLOUR, (const guint8[]){ TRUE }, 1);
    return g_memdup2 (&characters, sizeof characters);
}

Characters *
characters_pack (const Layout *layout, const Engine *engine, const Looks *looks,
                 guint detail_percent)
{
    Placement placement = layout->placement;
    g_autoptr (GlyphPool) pool = glyph_pool_new (looks);
    g_autoptr (GByteArray) program =
        g_byte_array_append (g_byte_array_new (), layout->program->data, layout->program->len);
    g_autoptr (PlacedPart) part =
        placed_part_new (engine, &placement, KIT_CHARACTERS, PART_ADDRESS);
    g_autofree guint8 *numbers = g_malloc0 (glyph_pool_size (pool));
    g_autoptr (GByteArray) shapes = g_byte_array_new ();
    g_autoptr (GByteArray) colours = g_byte_array_new ();
    g_autoptr (GByteArray) grounds = g_byte_array_new ();
    Packing packing = { looks,   pool,   program, part,   { 0 }, find_hiding_colours (looks),
                        numbers, shapes, colours, grounds };

    G_STATIC_ASSERT (GROUND_OF_GLYPH == GROUND_OF_CODE + N_CODES);
    if (looks->scenes->len > 0)
        simplify_screens (layout->project, engine->add_on_kit, program);
    reserve_text (&packing, engine->add_on_kit);
    if (!fit_font (&packing, detail_percent))
        return NULL;
    pack_animated_glyphs (&packing, engine->add_on_kit);
    pack_fixed_looks (&packing);
    pack_scenery (&packing);
    reserve_slots (&packing);
    return pack_blocks (&packing, layout);
}

void
characters_free (Characters *characters)
{
    g_byte_array_unref (characters->scenery);
    g_byte_array_unref (characters->figures);
    g_byte_array_unref (characters->changes);
    g_byte_array_unref (characters->palette);
    g_free (characters);
}
