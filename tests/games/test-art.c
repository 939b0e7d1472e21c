/* Drawing on art, deriving one machine's from the other's, and keeping both in the file. */
#include "base/error.h"
#include "games/art/art-edit.h"
#include "games/art/art-stroke.h"
#include "games/art/character-match.h"
#include "games/art/typing.h"
#include "games/engines/a5200/easel.h"
#include "games/game.h"
#include "link/link.h"
#include "machines/zx81/charset.h"
#include "project/project-json.h"
#include "support/art.h"

#define ZX81(key) sheet_by_key (project->schema, ART_ZX81, key)
#define A5200(key) sheet_by_key (project->schema, ART_A5200, key)

static Project *
new_runner (void)
{
    return game_new_project (game_find ("runner", NULL), "Title");
}

static const guint8 *
stored (const Project *project, SheetId id, guint frame)
{
    return art_frame (project_art (project, id.art), id.sheet, frame);
}

/* Sets the first frame from rows of digits, with dots for zeros, and clears the others. */
static void
draw_digits (Project *project, SheetId id, const char *digits)
{
    g_autofree guint8 *values = g_malloc0 (sheet_size (schema_sheet (project->schema, id)));

    for (guint i = 0; digits[i]; i++)
        values[i] = digits[i] == '.' ? 0 : digits[i] - '0';
    art_edit_draw (project, id, values);
}

static void
assert_digits (const guint8 *values, const char *digits)
{
    g_autofree char *found = g_strdup (digits);

    for (guint i = 0; found[i]; i++)
        found[i] = (char) (values[i] ? '0' + values[i] : '.');
    g_assert_cmpstr (found, ==, digits);
}

static void
draw_character (Project *project, SheetId id, guint8 code)
{
    art_edit_draw (project, id, (guint8[]){ code, code, code });
}

/* The runner's field is black, so what is drawn on it is white. */
static guint8
white_quarters (guint quarters)
{
    return zx81_code_from_quarters (quarters) ^ ZX81_INVERSE;
}

static void
check_description (const Schema *schema, SheetId id)
{
    const SheetKind *kind = schema_sheet (schema, id);
    const SheetKind *twin = kind->twin ? schema_sheet (schema, kind->twin->id) : NULL;

    g_assert_true ((kind->medium == MEDIUM_CHARACTERS || kind->medium == MEDIUM_CHROMA) ==
                   !kind->inks);
    if (!twin)
        return;
    g_assert_cmpuint (kind->twin->id.art, !=, id.art);
    g_assert_cmpuint (twin->group, ==, kind->group);
    g_assert_cmpuint (twin->medium, ==, kind->inks ? MEDIUM_CHARACTERS : MEDIUM_PIXELS);
    g_assert_true (!kind->inks || (kind->twin->ink > 0 && kind->twin->ink <= kind->value_mask));
    g_assert_cmpuint (kind->n_frames, <=, TWIN_MAX_FRAMES);
    for (const guint8 *f = kind->twin->frames; f < kind->twin->frames + kind->n_frames; f++)
        g_assert_true (*f == TWIN_NO_FRAME || (*f & ~TWIN_MIRRORED) < twin->n_frames);
}

static void
test_descriptions (void)
{
    for (const Game *const *game = game_list (); *game; game++)
        for (guint art = 0; art < N_ART_SETS; art++)
            for (guint sheet = 0; sheet < (*game)->schema.art[art]->n_sheets; sheet++)
                check_description (&(*game)->schema, (SheetId){ art, sheet });
}

static void
test_following (void)
{
    g_autoptr (Project) project = new_runner ();
    g_autoptr (Project) fresh = project_copy (project);

    art_edit_draw (project, A5200 ("brick"), stored (fresh, A5200 ("brick"), 0));
    g_assert_true (project_equal (project, fresh));

    draw_digits (project, A5200 ("brick"), "1111111111111111111111111");
    g_assert_cmpuint (art_edit_origin (project, A5200 ("brick")), ==, ORIGIN_EDITED);
    g_assert_cmpuint (art_edit_origin (project, ZX81 ("brick")), ==, ORIGIN_DERIVED);
    g_assert_cmpuint (art_edit_origin (project, ZX81 ("block")), ==, ORIGIN_DEFAULT);
    g_assert_cmpuint (*stored (project, ZX81 ("brick"), 0), ==, white_quarters (3));
    g_assert_false (art_edit_can_follow (project, A5200 ("brick")));

    draw_character (project, ZX81 ("brick"), ZX81_INVERSE);
    assert_digits (stored (project, A5200 ("brick"), 0) + 20, "11111.....");
    draw_digits (project, A5200 ("brick"), "22...22...22...22...22...22...22...22...22...22...22");
    g_assert_cmpuint (*stored (project, ZX81 ("brick"), 0), ==, ZX81_INVERSE);

    art_edit_follow (project, ZX81 ("brick"));
    g_assert_cmpuint (art_edit_origin (project, ZX81 ("brick")), ==, ORIGIN_DERIVED);
    g_assert_cmpuint (*stored (project, ZX81 ("brick"), 0), ==, white_quarters (5));

    art_edit_revert (project, A5200 ("brick"));
    g_assert_true (project_equal (project, fresh));
}

static void
test_pixels_to_characters (void)
{
    g_autoptr (Project) project = new_runner ();

    draw_digits (project, A5200 ("player-standing"),
                 "........1...1..1...1..1...1..1...1..1...1..11111..1...1..1...1..1...1.");
    g_assert_cmpuint (*stored (project, ZX81 ("player-stand"), 0), ==, zx81_code_from_char ('H'));

    draw_digits (project, A5200 ("gold"), "......3");
    g_assert_cmpuint (*stored (project, ZX81 ("gold"), 0), !=, ZX81_INVERSE);
    draw_digits (project, A5200 ("gold"), "");
    g_assert_cmpuint (*stored (project, ZX81 ("gold"), 0), ==, ZX81_INVERSE);

    draw_digits (project, A5200 ("player-running"), "1111...1111...1111...1111...1111...");
    g_assert_cmpuint (*stored (project, ZX81 ("player-right"), 0), ==, zx81_code_from_quarters (1));
    g_assert_cmpuint (*stored (project, ZX81 ("player-left"), 0), ==, zx81_code_from_quarters (2));
    draw_digits (project, A5200 ("guard-running"), "11..11..11..11..11..");
    g_assert_cmpuint (*stored (project, ZX81 ("guard-run"), 0), ==, white_quarters (1));
}

static void
test_characters_to_pixels (void)
{
    g_autoptr (Project) project = new_runner ();

    draw_character (project, ZX81 ("gold"), white_quarters (4 | 8));
    assert_digits (stored (project, A5200 ("gold"), 0) + 20, ".....3333333333");

    draw_character (project, ZX81 ("closing"), ZX81_SPACE);
    assert_digits (stored (project, A5200 ("hole"), 0), "..........");
    assert_digits (stored (project, A5200 ("hole"), 1), "1111111111");

    /* Each block graphic survives the journey there and back, if no other tile has it. */
    for (guint quarters = 0; quarters < 16; quarters++) {
        g_autoptr (Project) other = new_runner ();

        draw_character (other, ZX81 ("block"), zx81_code_from_char ('B'));
        draw_character (project, ZX81 ("rope"), zx81_code_from_quarters (quarters));
        art_edit_draw (other, A5200 ("rope"), stored (project, A5200 ("rope"), 0));
        g_assert_cmpuint (*stored (other, ZX81 ("rope"), 0), ==,
                          zx81_code_from_quarters (quarters));
    }
}

static void
test_white_field (void)
{
    g_autoptr (Project) project = new_runner ();

    draw_character (project, ZX81 ("empty"), ZX81_SPACE);
    draw_digits (project, A5200 ("gold"), "3333333333333333333333333");
    g_assert_cmpuint (*stored (project, ZX81 ("gold"), 0), ==, zx81_code_from_quarters (3));
    draw_character (project, ZX81 ("rope"), zx81_code_from_quarters (4 | 8));
    assert_digits (stored (project, A5200 ("rope"), 0) + 20, ".....3333333333");
}

static void
fill_sheet (Project *project, SheetId id, guint8 value)
{
    const gsize size = sheet_size (schema_sheet (project->schema, id));
    g_autofree guint8 *values = memset (g_malloc (size), value, size);

    art_edit_draw (project, id, values);
}

/* How many of the tile's four characters are @code. */
static guint
count_codes (const Project *project, const char *key, guint8 code)
{
    guint count = 0;

    for (guint i = 0; i < 4; i++)
        count += stored (project, ZX81 (key), 0)[i] == code;
    return count;
}

static void
test_painted_tiles_keep_their_tones (void)
{
    g_autoptr (Project) project = game_new_project (game_find ("dungeon", NULL), "Title");
    const Ink *inks = schema_sheet (project->schema, A5200 ("tile-0"))->inks;
    const guint8 colours[] = { 0x80, 0x24, 0x06, 0xCC }; /* water, the floor, stone and grass */

    for (guint ink = 0; ink < G_N_ELEMENTS (colours); ink++)
        art_edit_set_colour (project, ART_A5200, &inks[ink], colours[ink]);
    fill_sheet (project, A5200 ("tile-9"), 2);
    fill_sheet (project, A5200 ("tile-1"), 0);
    fill_sheet (project, A5200 ("tile-13"), 3);
    fill_sheet (project, A5200 ("tile-5"), 1);
    g_assert_cmpuint (count_codes (project, "tile-1", ZX81_INVERSE), ==, 4);
    g_assert_cmpuint (count_codes (project, "tile-13", zx81_code_from_char ('.')), ==, 4);
    /* These two each gave up a character, to differ from the wall as it was and from the floor. */
    g_assert_cmpuint (count_codes (project, "tile-9", ZX81_GREY), ==, 3);
    g_assert_cmpuint (count_codes (project, "tile-5", ZX81_SPACE), ==, 3);

    art_edit_set_colour (project, ART_A5200, &inks[0], 0x88);
    g_assert_cmpuint (count_codes (project, "tile-1", ZX81_GREY), >=, 3);
    g_assert_cmpuint (count_codes (project, "tile-9", ZX81_INVERSE), ==, 4);
}

static void
test_no_two_derived_tiles_look_alike (void)
{
    for (const Game *const *game = game_list (); *game; game++) {
        g_autoptr (Project) project = game_new_project (*game, "Title");
        const ArtKind *art = project->schema->art[ART_ZX81];
        g_autoptr (GPtrArray) seen = g_ptr_array_new_with_free_func (g_free);

        for (SheetId id = { ART_ZX81 }; id.sheet < art->n_sheets; id.sheet++) {
            const SheetKind *kind = &art->sheets[id.sheet];
            g_autofree guint8 *pixels = NULL;

            if (kind->group != GROUP_TILES || !kind->twin || kind->n_frames > 1)
                continue;
            pixels = project_dup_sheet (project, kind->twin->id);
            pixels[0] ^= 1;
            art_edit_draw (project, kind->twin->id, pixels);
            for (guint i = 0; i < seen->len; i++)
                g_assert_false (characters_look_alike (seen->pdata[i], stored (project, id, 0),
                                                       sheet_frame_size (kind)));
            g_ptr_array_add (seen, project_dup_sheet (project, id));
        }
        g_assert_cmpuint (seen->len, >=, 5);
    }
}

static void
test_title_keeps_its_own_instructions (gconstpointer data)
{
    TargetId target = GPOINTER_TO_UINT (data);
    g_autoptr (Project) project = new_runner ();
    SheetId id = sheet_by_key (project->schema, target, "title");
    const SheetKind *kind = schema_sheet (project->schema, id);
    const SheetKind *twin = schema_sheet (project->schema, kind->twin->id);
    g_autofree guint8 *composed = project_dup_sheet (project, kind->twin->id);
    g_autofree guint8 *values = project_dup_sheet (project, id);
    gsize half = sheet_size (twin) / 2;
    guint8 light = kind->inks ? 3 : ZX81_SPACE, twin_light = kind->inks ? ZX81_SPACE : 3;

    memset (values, light, sheet_size (kind) / 8);
    art_edit_draw (project, id, values);
    g_assert_cmpuint (*stored (project, kind->twin->id, 0), ==, twin_light);
    g_assert_cmpmem (stored (project, kind->twin->id, 0) + half, half, composed + half, half);

    memset (values, light, sheet_size (kind));
    art_edit_draw (project, id, values);
    for (gsize i = 0; i < sheet_size (twin); i++)
        g_assert_cmpuint (stored (project, kind->twin->id, 0)[i], ==, twin_light);
}

static void
test_drawing (void)
{
    guint8 values[4 * 3] = { 0 };
    Drawing drawing = { &(SheetKind){ "", "", 4, 3, 1, 3, MEDIUM_PIXELS }, values };

    drawing_line (&drawing, (Cell){ -1, -1 }, (Cell){ 5, 5 }, 1);
    assert_digits (values, "1....1....1.");
    drawing_fill (&drawing, (Cell){ 3, 0 }, 2);
    assert_digits (values, "1222.122..12");
    drawing_rectangle (&drawing, (Cell){ 9, 1 }, (Cell){ 2, 0 }, 3);
    assert_digits (values, "1233.133..12");
    drawing_flip (&drawing, FALSE);
    assert_digits (values, "3321331.21..");
    drawing_flip (&drawing, TRUE);
    assert_digits (values, "21..331.3321");
    drawing_shift (&drawing, (Cell){ -1, 1 });
    assert_digits (values, "32131..231.3");
}

static void
test_quarters (void)
{
    const guint8 letter = zx81_code_from_char ('F');
    guint8 values[] = { ZX81_SPACE, letter };
    Drawing drawing = { &(SheetKind){ "", "", 2, 1, 1, 0xBF, MEDIUM_CHARACTERS }, values, TRUE };

    drawing_fill (&drawing, (Cell){ 0, 0 }, 1);
    drawing_set (&drawing, (Cell){ 1, 1 }, 0);
    g_assert_cmpuint (values[0], ==, zx81_code_from_char (L'▛'));
    g_assert_cmpuint (values[1], ==, letter);
    drawing_flip (&drawing, FALSE);
    g_assert_cmpuint (values[0], ==, letter);
    g_assert_cmpuint (values[1], ==, zx81_code_from_char (L'▜'));
}

static void
test_edits_survive_saving (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (1);
    g_autoptr (Document) document = document_new_draft (new_runner (), "");

    for (guint i = 0; i < 150; i++) {
        g_autoptr (GBytes) saved = NULL;
        g_autoptr (GBytes) saved_again = NULL;
        g_autoptr (Project) opened = NULL;

        edit_art_at_random (document, random);
        saved = project_to_bytes (document_project (document));
        opened = game_parse_project (saved, NULL);
        saved_again = project_to_bytes (opened);
        g_assert_true (project_equal (opened, document_project (document)));
        g_assert_true (g_bytes_equal (saved, saved_again));
    }
}

static void
draw_noise (Project *project, SheetId id)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (2);
    g_autofree guint8 *values = project_dup_sheet (project, id);

    for (gsize i = 0; i < sheet_size (schema_sheet (project->schema, id)); i++)
        values[i] = g_rand_int (random);
    art_edit_draw (project, id, values);
}

static void
test_title_is_in_the_budget (gconstpointer data)
{
    TargetId target = GPOINTER_TO_UINT (data);
    g_autoptr (Project) project = new_runner ();
    SheetId id = sheet_by_key (project->schema, target, "title");
    const ScreenKind *screen = schema_sheet (project->schema, id)->screen;
    const Codec *codec = &rle_codec;
    gsize rest;
    g_autoptr (GBytes) fitting = NULL;
    g_autoptr (GError) error = NULL;
    g_autoptr (GRand) random = g_rand_new_with_seed (3);
    Level *level = project_edit_level (project, 0);

    for (gsize i = 0; i < 5 * (gsize) level->width; i++)
        level->tiles[i] = g_rand_int_range (random, 0, 3);
    while (link_budget (project, target, NULL, codec).n_fitting == project_n_levels (project))
        project_insert_level (project, 0, level, NULL);
    project_remove_level (project, 0);
    g_assert_nonnull (fitting = link_game (project, target, NULL, codec, NULL));

    rest = link_budget (project, target, NULL, codec).engine - screen->packed_size (project);
    draw_noise (project, id);
    g_assert_cmpuint (link_budget (project, target, NULL, codec).engine, ==,
                      rest + screen->packed_size (project));
    g_assert_null (link_game (project, target, NULL, codec, &error));
    g_assert_error (error, TILESPOOL_ERROR, TILESPOOL_ERROR_TOO_BIG);
}

static void
test_one_title_pixel_costs_little (void)
{
    for (const Game *const *game = game_list (); *game; game++) {
        g_autoptr (Project) project = game_new_project (*game, "Title");
        g_autofree guint8 *pixels = project_dup_sheet (project, A5200 ("title"));
        const gsize before = link_budget (project, TARGET_A5200, NULL, NULL).engine;

        pixels[0] ^= 1;
        art_edit_draw (project, A5200 ("title"), pixels);
        g_assert_cmpuint (link_budget (project, TARGET_A5200, NULL, NULL).engine, <=, before + 8);
    }
}

static void
test_story_picture_keeps_its_shades (void)
{
    g_autoptr (Project) project = new_runner ();
    const SheetKind *kind = schema_sheet (project->schema, A5200 ("story-1"));
    g_autofree guint8 *pixels = g_malloc0 (sheet_size (kind));
    const guint8 grey = zx81_code_from_char (L'▒');

    for (gsize i = 0; i < sheet_size (kind); i++)
        pixels[i] = i % kind->width / 5 % 4;
    art_edit_draw (project, A5200 ("story-1"), pixels);
    g_assert_cmpuint (stored (project, ZX81 ("story-1"), 0)[0], ==, ZX81_SPACE);
    g_assert_cmpuint (stored (project, ZX81 ("story-1"), 0)[1] & ~ZX81_INVERSE, ==, grey);
    g_assert_cmpuint (stored (project, ZX81 ("story-1"), 0)[3], ==, ZX81_INVERSE);

    art_edit_set_colour (project, ART_A5200, &kind->inks[1], 0x0E);
    g_assert_cmpuint (stored (project, ZX81 ("story-1"), 0)[1], ==, ZX81_INVERSE);
}

static void
type_text (Typing *typing, const Project *project, const char *text)
{
    for (const char *c = text; *c; c = g_utf8_next_char (c))
        typing_press (typing, project, g_utf8_get_char (c), 2);
}

static void
test_typing (void)
{
    g_autoptr (Project) project = new_runner ();
    const A5200Font font = gallery_font (project);
    const A5200Pen pen = { &font, 2, 0, 1, 1 };
    static A5200Canvas expected, typed;
    g_autoptr (Typing) typing = NULL;

    a5200_canvas_fill (&expected, 0, 0, A5200_CANVAS_WIDTH, A5200_CANVAS_HEIGHT, 1);
    typing = typing_new (schema_sheet (project->schema, A5200 ("title")), *expected.pixels,
                         (Cell){ 130, 160 });
    type_text (typing, project, "\bAx\b ß\nMmmmmm");
    a5200_write (&expected, &pen, 130, 160, "A SS");
    a5200_write (&expected, &pen, 130, 169, "MMMMM");
    a5200_write (&expected, &pen, 130, 178, "M");
    typing_draw (typing, *typed.pixels);
    g_assert_cmpmem (&typed, sizeof typed, &expected, sizeof expected);

    type_text (typing, project, "\nMmmmmmmm");
    g_assert_true (cell_equal (typing_cursor (typing), (Cell){ 160, 178 }));
    g_assert_true (typing_follow (typing, *expected.pixels));
    g_assert_true (cell_equal (typing_cursor (typing), (Cell){ 136, 178 }));
    expected.pixels[0][0] = 0;
    g_assert_false (typing_follow (typing, *expected.pixels));
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/art/descriptions", test_descriptions);
    g_test_add_func ("/art/following", test_following);
    g_test_add_func ("/art/pixels-to-characters", test_pixels_to_characters);
    g_test_add_func ("/art/characters-to-pixels", test_characters_to_pixels);
    g_test_add_func ("/art/white-field", test_white_field);
    g_test_add_func ("/art/tones", test_painted_tiles_keep_their_tones);
    g_test_add_func ("/art/different-tiles", test_no_two_derived_tiles_look_alike);
    g_test_add_func ("/art/drawing", test_drawing);
    g_test_add_func ("/art/quarters", test_quarters);
    g_test_add_func ("/art/saving", test_edits_survive_saving);
    g_test_add_data_func ("/art/title-budget/zx81", GUINT_TO_POINTER (TARGET_ZX81),
                          test_title_is_in_the_budget);
    g_test_add_data_func ("/art/title-budget/5200", GUINT_TO_POINTER (TARGET_A5200),
                          test_title_is_in_the_budget);
    g_test_add_data_func ("/art/title-parts/zx81", GUINT_TO_POINTER (TARGET_ZX81),
                          test_title_keeps_its_own_instructions);
    g_test_add_data_func ("/art/title-parts/5200", GUINT_TO_POINTER (TARGET_A5200),
                          test_title_keeps_its_own_instructions);
    g_test_add_func ("/art/title-pixel", test_one_title_pixel_costs_little);
    g_test_add_func ("/art/story-shades", test_story_picture_keeps_its_shades);
    g_test_add_func ("/art/typing", test_typing);
    return g_test_run ();
}
