#include "games/engines/zx81/looks.h"

#include "project/tilesets.h"

#define SIDE ZX81_GLYPH_SIZE

static void
scene_clear (gpointer scene)
{
    g_array_unref (((LookScene *) scene)->scenery);
}

Looks *
looks_new (void)
{
    Looks *looks = g_new0 (Looks, 1);

    looks->all = g_array_new (FALSE, FALSE, sizeof (Look));
    looks->scenes = g_array_new (FALSE, FALSE, sizeof (LookScene));
    g_array_set_clear_func (looks->scenes, scene_clear);
    return looks;
}

void
looks_free (Looks *looks)
{
    g_array_unref (looks->all);
    g_array_unref (looks->scenes);
    g_free (looks);
}

Look *
looks_add (Looks *looks, LookRole role, guint16 address, const guint8 *pixels, gsize stride,
           guint columns, guint rows)
{
    Look look = { role, address, .stands_in = -1, .n_frames = 1, .n_characters = columns * rows };

    g_assert (look.n_characters <= LOOK_MAX_CHARACTERS);
    for (gsize i = 0; i < look.n_characters; i++)
        for (gsize line = 0; line < SIDE; line++)
            memcpy (look.pixels[i] + line * SIDE,
                    pixels + (i / columns * SIDE + line) * stride + i % columns * SIDE, SIDE);
    return looks_get (looks, g_array_append_val (looks->all, look)->len - 1);
}

Look *
looks_add_frame (Looks *looks, LookRole role, guint16 address, const Art *art, guint sheet,
                 guint frame)
{
    const SheetKind *kind = &art->kind->sheets[sheet];

    return looks_add (looks, role, address, art_frame (art, sheet, frame), kind->width,
                      kind->width / SIDE, kind->height / SIDE);
}

void
looks_add_fixed (Looks *looks, guint16 address, const Art *art, guint sheet)
{
    for (guint frame = 0; frame < art->kind->sheets[sheet].n_frames; frame++)
        address += looks_add_frame (looks, LOOK_FIXED, address, art, sheet, frame)->n_characters;
}

void
looks_add_figure (Looks *looks, guint16 address, const Art *art, guint sheet, guint8 key,
                  guint n_alike)
{
    for (guint frame = 0; frame < art->kind->sheets[sheet].n_frames; frame++) {
        Look *look = looks_add_frame (looks, LOOK_FIGURE, address, art, sheet, frame);

        look->key = key;
        if (frame % n_alike > 0)
            look->stands_in = (int) (looks->all->len - 1 - frame % n_alike);
        address += look->n_characters;
    }
}

void
looks_join_frame (Looks *looks)
{
    Look *look = looks_get (looks, looks->all->len - 1);

    look->n_frames = 0;
    while (look->n_frames == 0)
        look--;
    look->n_frames++;
}

void
looks_add_weight (Looks *looks, guint index, guint weight)
{
    do
        looks_get (looks, index++)->weight += weight;
    while (index < looks->all->len && looks_get (looks, index)->n_frames == 0);
}

guint
looks_count_tile_frames (const Project *project, const Level *level, guint tile)
{
    const Art *pixels = project_tile_art (project, level, ART_ZX81_PIXELS);
    const guint n_stock =
        art_count_different_frames (project_tile_art (project, level, ART_ZX81), tile);
    const guint n_pixel = art_count_different_frames (
        art_is_composed (pixels, tile) ? project_tile_art (project, level, ART_A5200) : pixels,
        tile);

    return MAX (n_stock, n_pixel);
}

LookScene *
looks_add_scene (Looks *looks, guint n_figure_codes)
{
    const LookScene scene = { g_array_new (FALSE, FALSE, sizeof (guint)), n_figure_codes };

    g_array_append_val (looks->scenes, scene);
    return &g_array_index (looks->scenes, LookScene, looks->scenes->len - 1);
}
