#include "machines/add-ons.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

static const struct {
    const char *name;
    AddOns add_ons;
} names[] = {
    { "chroma", ADD_ON_CHROMA },     { "ay", ADD_ON_AY },   { "udg", ADD_ON_UDG },
    { "joystick", ADD_ON_JOYSTICK }, { "wrx", ADD_ON_WRX }, { "all", ADD_ONS_ALL },
    { "none", ADD_ONS_NONE },
};

static gboolean
add_named (const char *name, AddOns *add_ons, GError **error)
{
    g_autoptr (GString) known = g_string_new (NULL);

    for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
        if (g_ascii_strcasecmp (name, names[i].name) == 0) {
            *add_ons |= names[i].add_ons;
            return TRUE;
        }
        g_string_append_printf (known, "%s%s", i ? ", " : "", names[i].name);
    }
    return fail (error, TILESPOOL_ERROR_USAGE, _ ("There is no add-on “%s”. Choose from: %s"), name,
                 known->str);
}

gboolean
add_ons_parse (const char *list, AddOns *add_ons, GError **error)
{
    g_auto (GStrv) words = g_strsplit_set (list, ",+ \t", -1);

    *add_ons = ADD_ONS_NONE;
    for (char **word = words; *word; word++)
        if (**word && !add_named (*word, add_ons, error))
            return FALSE;
    return TRUE;
}
