#include "games/variants.h"

#include "project/shape-json.h"

/* A variant is made from the plain description, so that fit_shape never sees its own work. */
typedef struct {
    Game game;
    const Game *plain;
    Shape shape;
} Variant;

static char *
dup_variant_key (const Game *plain, const Shape *shape)
{
    g_autoptr (json_object) root = json_object_new_object ();

    shape_write_json (shape, plain->schema.limits, root);
    return g_strconcat (plain->schema.key, json_object_to_json_string (root), NULL);
}

static Variant *
variant_new (const Game *plain, const Shape *shape)
{
    Variant *variant = g_new (Variant, 1);

    *variant = (Variant){ *plain, plain, *shape };
    variant->game.schema.width = shape->width;
    variant->game.schema.height = shape->height;
    variant->game.schema.shape = &variant->shape;
    if (plain->fit_shape)
        plain->fit_shape (&variant->game);
    return variant;
}

const Game *
game_make_variant (const Game *plain, const Shape *shape)
{
    static GMutex lock;
    static GHashTable *variants;
    g_autofree char *key = dup_variant_key (plain, shape);
    Variant *variant;

    g_mutex_lock (&lock);
    if (!variants)
        variants = g_hash_table_new (g_str_hash, g_str_equal);
    if (!(variant = g_hash_table_lookup (variants, key))) {
        variant = variant_new (plain, shape);
        g_hash_table_insert (variants, g_steal_pointer (&key), variant);
    }
    g_mutex_unlock (&lock);
    return &variant->game;
}

const Game *
game_with_shape (const Game *game, const Shape *shape, GError **error)
{
    const Game *plain = game->schema.shape ? ((const Variant *) game)->plain : game;
    const Schema *schema = &plain->schema;

    if (!shape_check (shape, schema, error))
        return NULL;
    if (!schema->limits || (!schema->limits->is_free && shape->width == schema->width &&
                            shape->height == schema->height))
        return plain;
    return game_make_variant (plain, shape);
}

const Game *
game_with_size (const Game *game, guint width, guint height, GError **error)
{
    g_autofree Shape *shape = schema_dup_shape (&game->schema);

    shape->width = width;
    shape->height = height;
    return game_with_shape (game, shape, error);
}

gboolean
game_is_kind (const Game *a, const Game *b)
{
    return schema_is_kind (&a->schema, &b->schema);
}

const Schema *
game_find_schema (const char *key, const Shape *shape)
{
    const Game *game = game_find (key, NULL);

    if (game && shape)
        game = game_with_shape (game, shape, NULL);
    return game ? &game->schema : NULL;
}
