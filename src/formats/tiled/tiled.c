#include "formats/tiled/tiled.h"

#include "base/files.h"
#include "base/text.h"
#include "formats/tiled/export.h"
#include "formats/tiled/levels.h"
#include "formats/tiled/xml.h"

#include <glib/gi18n-lib.h>

/* Takes @root, which may be NULL. */
static gboolean
read_tree (Import *import, json_object *root, GError **error)
{
    g_autoptr (json_object) tree = root;
    g_autoptr (TiledMap) map = tree ? tiled_map_from_tree (import, tree, error) : NULL;

    return map && tiled_map_add_levels (map, error);
}

static gboolean
read_tmx (Import *import, GBytes *bytes, GError **error)
{
    return read_tree (import, tiled_tree_from_xml (bytes, error), error);
}

static gboolean
read_tmj (Import *import, GBytes *bytes, GError **error)
{
    return read_tree (import, json_from_bytes (bytes, error), error);
}

static GBytes *
write_tmx (const Project *project, const ExportOptions *options, GError **error)
{
    g_autoptr (json_object) tree = tiled_tree_from_project (project, options, error);

    return tree ? tiled_tree_to_xml (tree) : NULL;
}

static GBytes *
write_tmj (const Project *project, const ExportOptions *options, GError **error)
{
    g_autoptr (json_object) tree = tiled_tree_from_project (project, options, error);

    return tree ? json_to_bytes (tree) : NULL;
}

static gboolean
starts_like (GBytes *bytes, const char *pattern)
{
    g_autofree char *start = text_from_start (bytes);

    return g_regex_match_simple (pattern, start, G_REGEX_DOTALL, 0);
}

static gboolean
recognises_tmx (GBytes *bytes)
{
    return starts_like (bytes, "^\\s*(<[?!].*)?<map\\s");
}

static gboolean
recognises_tmj (GBytes *bytes)
{
    return starts_like (bytes, "^\\s*{.*\"(layers|tilewidth)\"\\s*:");
}

gboolean
tiled_is_part_of_map (const char *path)
{
    static const char *const extensions[] = {
        "tsx", "tsj", "tx", "tj", "jpg", "jpeg", "gif", "bmp"
    };
    g_autoptr (GBytes) bytes = NULL;
    g_autoptr (json_object) tree = NULL;

    for (guint i = 0; i < G_N_ELEMENTS (extensions); i++)
        if (file_has_extension (path, extensions[i]))
            return TRUE;
    if (file_has_extension (path, "json") && g_file_test (path, G_FILE_TEST_IS_REGULAR) &&
        (bytes = file_read (path, NULL)))
        tree = json_from_bytes (bytes, NULL);
    return g_str_equal (tree_string (tree, "type"), "tileset") ||
           g_str_equal (tree_string (tree, "type"), "template");
}

const Format tmx_format = {
    .key = "tmx",
    .name = N_ ("Tiled map"),
    .extensions = (const char *const[]){ "tmx", NULL },
    .recognises = recognises_tmx,
    .read = read_tmx,
    .write = write_tmx,
    .write_picture = tiled_tileset_to_png,
};

const Format tmj_format = {
    .key = "tmj",
    .name = N_ ("Tiled map as JSON"),
    .extensions = (const char *const[]){ "tmj", "json", NULL },
    .recognises = recognises_tmj,
    .read = read_tmj,
    .write = write_tmj,
    .write_picture = tiled_tileset_to_png,
};
