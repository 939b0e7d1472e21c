/* Reads a tile's terrain, from Wang sets or from the terrains of Tiled before 1.5. */
#include "formats/tiled/map.h"

#define MOST_PARTS 8 /* a tile's corners and edges */

/* JSON has a list of numbers, and XML a text such as "0,1,,1". */
guint
tree_read_terrain_numbers (json_object *tree, const char *key, int *numbers)
{
    g_auto (GStrv) words = g_strsplit (tree_string (tree, key), ",", MOST_PARTS);
    guint count = 0;

    for (; words[count]; count++)
        numbers[count] = *words[count]
                             ? (int) CLAMP (g_ascii_strtoll (words[count], NULL, 10), -1, G_MAXINT)
                             : -1;
    for (; count < MIN (tree_count (tree, key), MOST_PARTS); count++)
        numbers[count] = MAX (json_object_get_int (tree_entry (tree, key, count)), -1);
    return count;
}

/* The terrain of most of the tile's corners and edges, or NULL. @list is numbered from @first. */
static const char *
find_main_terrain (json_object *tile, const char *key, json_object *owner, const char *list,
                   int first)
{
    int parts[MOST_PARTS];
    const guint count = tree_read_terrain_numbers (tile, key, parts);

    for (guint i = 0; i < count; i++) {
        guint n_set = 0, n_same = 0;

        for (guint other = 0; other < count; other++) {
            n_set += parts[other] >= first;
            n_same += parts[other] == parts[i];
        }
        if (parts[i] >= first && 2 * n_same > n_set)
            return tree_string (tree_entry (owner, list, parts[i] - first), "name");
    }
    return NULL;
}

static void
add_terrain (GHashTable *terrains, double id, const char *name)
{
    if (name)
        g_hash_table_insert (terrains, GUINT_TO_POINTER ((guint) MAX (id, 0)), (gpointer) name);
}

GHashTable *
tiled_list_terrains (json_object *tileset)
{
    GHashTable *terrains = g_hash_table_new (NULL, NULL);

    for (guint i = 0; tree_count (tileset, "terrains") && i < tree_count (tileset, "tiles"); i++) {
        json_object *tile = tree_entry (tileset, "tiles", i);

        add_terrain (terrains, tree_number (tile, "id"),
                     find_main_terrain (tile, "terrain", tileset, "terrains", 0));
    }
    for (guint n = 0; n < tree_count (tileset, "wangsets"); n++) {
        json_object *set = tree_entry (tileset, "wangsets", n);

        for (guint i = 0; i < tree_count (set, "wangtiles"); i++) {
            json_object *tile = tree_entry (set, "wangtiles", i);

            add_terrain (terrains, tree_number (tile, "tileid"),
                         find_main_terrain (tile, "wangid", set, "colors", 1));
        }
    }
    return terrains;
}
