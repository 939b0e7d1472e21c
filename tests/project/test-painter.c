/* The tools and commands, on a made-up kind of game with two layers. */
#include "games/runner/runner.h"
#include "project/painter.h"
#include "project/replace.h"

enum {
    EMPTY,
    WALL,
    LADDER,
    HERO
};

static const TileKind tiles[] = { { ' ' }, { '#' }, { 'H' }, { '&', .unique = TRUE } };
static const LayerKind layers[] = { { "front", tiles, G_N_ELEMENTS (tiles) },
                                    { "back", tiles, G_N_ELEMENTS (tiles) } };
#define ANY_ART .art = { &runner_zx81_art, &runner_a5200_art, &runner_pixel_art }

static const Schema small = { "toy",         .width = 7, .height = 4, .layers = layers,
                              .n_layers = 2, ANY_ART };
static const Schema tall = { "tall",           .width = 32,   .height = 5000,
                             .layers = layers, .n_layers = 2, ANY_ART };

static Document *document;
static Painter *painter;

static void
open_project (const Schema *schema)
{
    g_autoptr (Level) level = level_new (schema);
    Project *project = project_new (schema, "Test");

    for (guint i = 0; i < 3; i++)
        project_insert_level (project, i, level, NULL);
    g_clear_pointer (&painter, painter_free);
    g_clear_object (&document);
    document = document_new_draft (project, "Test");
    painter = painter_new (NULL, NULL);
    painter_aim (painter, document, 0);
    painter_choose_stamp (painter, stamp_new_tile (WALL));
}

/* Seen only at its ends, as the fastest drag is. */
static void
drag (const Tool *tool, int from_x, int from_y, int to_x, int to_y)
{
    painter_press (painter, tool, (Cell){ from_x, from_y }, FALSE);
    painter_drag (painter, (Cell){ to_x, to_y });
    painter_release (painter);
}

static void
click (const Tool *tool, int x, int y)
{
    drag (tool, x, y, x, y);
}

static void
paste (const char *text)
{
    g_autoptr (GError) error = NULL;

    painter_paste (painter, text, &error);
    g_assert_no_error (error);
}

static void
start_with (const char *text)
{
    open_project (&small);
    paste (text);
    click (&brush_tool, 0, 0);
    painter_choose_stamp (painter, stamp_new_tile (WALL));
}

/* Rows without their trailing spaces, each ended by a slash. */
static char *
dup_picture (guint index, guint layer)
{
    const Level *level = project_level (document_project (document), index);
    GString *picture = g_string_new (NULL);

    for (guint y = 0; y < level->height; y++) {
        g_autofree char *row = level_dup_row (level, layer, y);

        g_string_append_printf (picture, "%s/", g_strchomp (row));
    }
    return g_string_free (picture, FALSE);
}

#define ASSERT_LAYER(index, layer, expected)                                                       \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_autofree char *picture = dup_picture (index, layer);                                     \
        g_assert_cmpstr (picture, ==, expected);                                                   \
    }                                                                                              \
    G_STMT_END
#define ASSERT_LEVEL(expected) ASSERT_LAYER (0, 0, expected)

static void
test_brush_and_eraser (void)
{
    open_project (&small);
    drag (&brush_tool, 5, 1, -20, 1);
    drag (&eraser_tool, 2, 1, 3, 1);
    ASSERT_LEVEL ("/##  ##///");
    document_undo (document);
    ASSERT_LEVEL ("/######///");
    document_undo (document);
    g_assert_false (document_can_undo (document));
    drag (&brush_tool, 0, 0, 1, 3);
    ASSERT_LEVEL ("#/#/ #/ #/");
}

static void
test_shapes_follow_the_pointer (void)
{
    static const struct {
        const Tool *tool;
        const char *picture;
    } shapes[] = {
        { &line_tool, "/  ##/    ##//" },
        { &rectangle_tool, "/  ####/  ####//" },
        { &outline_tool, "/  ####/  ####//" },
    };

    for (guint i = 0; i < G_N_ELEMENTS (shapes); i++) {
        open_project (&small);
        painter_press (painter, shapes[i].tool, (Cell){ 5, 2 }, FALSE);
        painter_drag (painter, (Cell){ -3, 9 });
        painter_drag (painter, (Cell){ 2, 1 });
        painter_release (painter);
        ASSERT_LEVEL (shapes[i].picture);
    }
    open_project (&small);
    drag (&outline_tool, 4, 3, 1, 0);
    ASSERT_LEVEL (" ####/ #  #/ #  #/ ####/");
}

static void
test_line_from_the_last_cell (void)
{
    open_project (&small);
    painter_press (painter, &brush_tool, (Cell){ 1, 2 }, TRUE);
    painter_press (painter, &brush_tool, (Cell){ 4, 2 }, TRUE);
    painter_release (painter);
    ASSERT_LEVEL ("// ####//");
}

static void
test_fill (void)
{
    start_with ("  H\n H\nH");
    click (&fill_tool, 0, 0);
    ASSERT_LEVEL ("##H/#H/H//");
    click (&fill_tool, -1, 0);
    ASSERT_LEVEL ("##H/#H/H//");
    paste ("H ");
    click (&fill_tool, 6, 3);
    ASSERT_LEVEL ("##H H H/#HH H H/H H H H/H H H H/");
}

static void
test_tall_fill (void)
{
    const Level *level;

    open_project (&tall);
    painter_choose_layer (painter, 1);
    click (&fill_tool, 3, 4000);
    level = project_level (document_project (document), 0);
    for (gsize i = 0; i < 2 * level_area (level); i++)
        g_assert_cmpuint (level->tiles[i], ==, i < level_area (level) ? EMPTY : WALL);
}

static void
test_pick_and_stamp (void)
{
    start_with ("#H\nH");
    painter_choose_tool (painter, &line_tool);
    painter_choose_tool (painter, &pick_tool);
    drag (&pick_tool, 1, 1, -4, -4);
    g_assert_true (painter->tool == &line_tool);
    drag (&line_tool, 1, 2, 4, 2);
    ASSERT_LEVEL ("#H/H/ #H#H#/ H H H/");
    painter_flip (painter, AXIS_BOTH);
    click (&brush_tool, 5, 0);
    ASSERT_LEVEL ("#H    H/H    H#/ #H#H#/ H H H/");
}

static void
test_mirror (void)
{
    open_project (&small);
    painter->mirror = AXIS_LEFT_RIGHT;
    click (&brush_tool, 1, 1);
    ASSERT_LEVEL ("/ #   #///");
    painter->mirror = AXIS_BOTH;
    paste ("H&");
    click (&brush_tool, 0, 0);
    ASSERT_LEVEL ("H&    H/ #   #//H     H/");
}

static void
test_unique_tile (void)
{
    for (const Tool *const *tool = tool_list (); *tool; tool++)
        if ((*tool)->effect == TOOL_PAINTS) {
            start_with ("&\n#####");
            painter->mirror = AXIS_BOTH;
            painter_choose_stamp (painter, stamp_new_tile (HERO));
            drag (*tool, 0, 1, 6, 1);
            ASSERT_LEVEL ("/##### &///");
        }
    start_with ("&");
    paste ("#&");
    drag (&rectangle_tool, 0, 2, 5, 2);
    ASSERT_LEVEL ("//#&# #//");
}

static void
test_selection_moves_over_tiles (void)
{
    start_with ("#&HH");
    drag (&select_tool, 0, 0, 1, 0);
    for (int step = 0; step < 9; step++)
        painter_move_selection (painter, (Cell){ 1, 0 });
    ASSERT_LEVEL ("  HH #&////");
    drag (&select_tool, 6, 0, 3, 2);
    ASSERT_LEVEL ("  HH//  #&//");
    document_undo (document);
    ASSERT_LEVEL ("  HH #&////");
    painter_select (painter, (Area){ 3, -1, 3, 9 });
    painter_clear_selection (painter);
    ASSERT_LEVEL ("  H   &////");
}

static void
test_cancel (void)
{
    start_with ("#H");
    painter_press (painter, &rectangle_tool, (Cell){ 0, 0 }, FALSE);
    painter_drag (painter, (Cell){ 3, 3 });
    g_assert_true (painter_cancel (painter));
    painter_drag (painter, (Cell){ 4, 3 });
    painter_release (painter);
    ASSERT_LEVEL ("#H////");

    click (&select_tool, 0, 0);
    painter_move_selection (painter, (Cell){ 1, 0 });
    painter_press (painter, &select_tool, (Cell){ 1, 0 }, FALSE);
    painter_drag (painter, (Cell){ 3, 3 });
    g_assert_true (painter_cancel (painter));
    ASSERT_LEVEL (" #////");
    painter_move_selection (painter, (Cell){ 0, 1 });
    ASSERT_LEVEL (" H/ #///");
    g_assert_true (painter_cancel (painter));
    g_assert_false (painter_has_selection (painter));

    paste (" H");
    g_assert_true (painter_cancel (painter));
    g_assert_true (stamp_is_one_tile (painter->stamp));
    g_assert_cmpuint (painter->stamp->tiles[0], ==, LADDER);
    g_assert_false (painter_cancel (painter));
}

static void
test_flip_and_shift (void)
{
    start_with ("#H&");
    painter_choose_layer (painter, 1);
    click (&brush_tool, 0, 1);
    painter_choose_layer (painter, 0);
    painter_flip (painter, AXIS_LEFT_RIGHT);
    ASSERT_LEVEL ("    &H#////");
    painter_shift (painter, (Cell){ 1, -1 });
    ASSERT_LEVEL ("///#    &H/");
    ASSERT_LAYER (0, 1, "#////");

    painter_select (painter, (Area){ 0, 0, 6, 4 });
    painter_flip (painter, AXIS_UP_DOWN);
    painter_shift (painter, (Cell){ 1, 0 });
    ASSERT_LEVEL ("&#///      H/");
    ASSERT_LAYER (0, 1, "#////");
}

static void
test_text_as_people_save_it (void)
{
    static const char *const texts[] = {
        "H# \n   \n  &\n",         "H#\n\n  &", "h# \r\n   \r\n  &\r\n", "H#\r\r  &\r",
        "\xEF\xBB\xBFH#\n\n  &\n",
    };
    g_autofree char *copied = NULL;

    for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
        g_autofree char *text = NULL;

        open_project (&small);
        paste (texts[i]);
        text = stamp_to_text (painter->stamp, &small, 0);
        g_assert_cmpstr (text, ==, "[toy front]\nH# \n   \n  &\n");
    }
    start_with ("\n\n#                 \n\n\n H\n\n\n");
    ASSERT_LEVEL ("#/// H/");
    painter_select (painter, (Area){ 0, 2, 3, 2 });
    copied = painter_dup_text (painter);
    g_assert_cmpstr (copied, ==, "[toy front]\n   \n H \n");
}

static void
test_tiles_keep_to_their_layer (void)
{
    g_autoptr (GError) error = NULL;

    open_project (&small);
    paste ("H&");
    painter_choose_layer (painter, 1);
    click (&brush_tool, 0, 0);
    painter_choose_layer (painter, 0);
    click (&brush_tool, 0, 1);
    paste ("\r\n [Toy Back] \r\nHH\r\n");
    click (&brush_tool, 0, 2);
    ASSERT_LEVEL ("/H&///");
    ASSERT_LAYER (0, 1, "#//HH//");

    g_assert_false (painter_paste (painter, "[other front]\n#", &error));
    g_assert_nonnull (strstr (error->message, "[other front]"));
    g_assert_false (painter_paste (painter, "[toy front]\n?", NULL));
    g_assert_cmpuint (painter->layer, ==, 1);
}

static void
test_bad_text (void)
{
    static const char *const cases[][2] = {
        { "", "no tiles" },
        { "\r\n\r\n", "no tiles" },
        { "##\n#é", "Line 2: Column 2 holds “é”" },
        { "#\t#", "a tab" },
        { "########", "8 cells wide" },
        { "#\n#\n#\n#\n#", "5 lines" },
    };

    open_project (&small);
    for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
        g_autoptr (GError) error = NULL;

        g_assert_false (painter_paste (painter, cases[i][0], &error));
        g_assert_nonnull (strstr (error->message, cases[i][1]));
        g_assert_true (stamp_is_one_tile (painter->stamp));
    }
}

static void
replace (guint8 old_tile, guint8 new_tile, guint n_cells, guint n_levels)
{
    Replacement replacement = { 0, old_tile, new_tile };
    ReplacementCount count = replacement_count (replacement, document_project (document));

    g_assert_cmpuint (count.n_cells, ==, n_cells);
    g_assert_cmpuint (count.n_levels, ==, n_levels);
    replacement_apply (replacement, document_edit (document));
    document_commit (document);
}

static void
test_replace (void)
{
    start_with ("&#H#");
    painter_aim (painter, document, 2);
    click (&brush_tool, 0, 1);
    replace (WALL, WALL, 0, 0);
    replace (WALL, LADDER, 3, 2);
    ASSERT_LEVEL ("&HHH////");
    ASSERT_LAYER (2, 0, "/H///");
    replace (LADDER, HERO, 2, 2);
    ASSERT_LEVEL (" &HH////");
    document_undo (document);
    ASSERT_LEVEL ("&HHH////");
    ASSERT_LAYER (2, 0, "/H///");
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/painter/brush-and-eraser", test_brush_and_eraser);
    g_test_add_func ("/painter/shapes-follow-the-pointer", test_shapes_follow_the_pointer);
    g_test_add_func ("/painter/line-from-the-last-cell", test_line_from_the_last_cell);
    g_test_add_func ("/painter/fill", test_fill);
    g_test_add_func ("/painter/tall-fill", test_tall_fill);
    g_test_add_func ("/painter/pick-and-stamp", test_pick_and_stamp);
    g_test_add_func ("/painter/mirror", test_mirror);
    g_test_add_func ("/painter/unique-tile", test_unique_tile);
    g_test_add_func ("/painter/selection-moves-over-tiles", test_selection_moves_over_tiles);
    g_test_add_func ("/painter/cancel", test_cancel);
    g_test_add_func ("/painter/flip-and-shift", test_flip_and_shift);
    g_test_add_func ("/painter/tiles-keep-to-their-layer", test_tiles_keep_to_their_layer);
    g_test_add_func ("/painter/text-as-people-save-it", test_text_as_people_save_it);
    g_test_add_func ("/painter/bad-text", test_bad_text);
    g_test_add_func ("/painter/replace", test_replace);
    return g_test_run ();
}
