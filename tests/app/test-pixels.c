#include "app/parts/pixels.h"

#define RED 0xFF0000
#define GREEN 0x00FF00

static guint32 *
row_of (cairo_surface_t *image, int y)
{
    return (guint32 *) (cairo_image_surface_get_data (image) +
                        y * cairo_image_surface_get_stride (image));
}

static void
test_only_straddling_pixels_blend (void)
{
    static const guint32 expected[] = { RED, RED, 0x7F7F00, GREEN, GREEN };
    g_autoptr (cairo_surface_t) source = pixels_new (CAIRO_FORMAT_RGB24, 2, 1, 1);
    g_autoptr (cairo_surface_t) wider = NULL;
    g_autoptr (cairo_surface_t) smaller = NULL;

    row_of (source, 0)[0] = RED;
    row_of (source, 0)[1] = GREEN;
    wider = pixels_stretch (source, 5, 3, 1);
    for (int y = 0; y < 3; y++)
        g_assert_cmpmem (row_of (wider, y), sizeof expected, expected, sizeof expected);
    smaller = pixels_stretch (source, 1, 1, 1);
    g_assert_cmphex (*row_of (smaller, 0), ==, 0x7F7F00);
}

static void
test_flat_colour_stays_at_any_size (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (81);

    for (int round = 0; round < 100; round++) {
        int width = g_rand_int_range (random, 1, 400), height = g_rand_int_range (random, 1, 30);
        int across = g_rand_int_range (random, 1, 60), down = g_rand_int_range (random, 1, 60);
        int scale = g_rand_int_range (random, 1, 3);
        guint32 colour = g_rand_int (random) & 0xFFFFFF;
        g_autoptr (cairo_surface_t) source = pixels_new (CAIRO_FORMAT_RGB24, width, height, 1);
        g_autoptr (cairo_surface_t) result = NULL;

        for (int i = 0; i < width * height; i++)
            row_of (source, i / width)[i % width] = colour;
        result = pixels_stretch (source, across, down, scale);
        for (int y = 0; y < down * scale; y++)
            for (int x = 0; x < across * scale; x++)
                g_assert_cmphex (row_of (result, y)[x], ==, colour);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/pixels/only-straddling-pixels-blend", test_only_straddling_pixels_blend);
    g_test_add_func ("/pixels/flat-colour-stays", test_flat_colour_stays_at_any_size);
    return g_test_run ();
}
