#include "support/story-schema.h"

#include "games/scroller/scroller.h"
#include "project/project-json.h"

static const Choice voices[] = { { "calm", "Calm" }, { "loud", "Loud" } };

static const PropertyKind sign_properties[] = {
    [SIGN_SAYS] = { "says", "Says", PROPERTY_TEXT },
    [SIGN_SIZE] = { "size", "Size", PROPERTY_NUMBER, 1, 9, 1 },
    [SIGN_VOICE] = { "voice", "Voice", PROPERTY_CHOICE, .most = 1, .choices = voices },
    [SIGN_ONLY_IF] = { "only-if", "Only If", PROPERTY_REFERENCE, .refers_to = &story_flags },
};

static const PropertyKind stairs_properties[] = {
    [STAIRS_TO_LEVEL] = { "level", "Level", PROPERTY_REFERENCE },
    [STAIRS_TO_SIGN] = { "sign", "Sign", PROPERTY_REFERENCE, .refers_to = &story_sign },
};

const RecordKind story_flags = { "flags", "Flag" };
const RecordKind story_sign = { "sign", "Sign", sign_properties, G_N_ELEMENTS (sign_properties) };
const RecordKind story_stairs = { "stairs", "Stairs", stairs_properties,
                                  G_N_ELEMENTS (stairs_properties) };

const Schema *
story_schema (void)
{
    static const RecordKind *const objects[] = { &story_sign, &story_stairs, NULL };
    static const RecordKind *const collections[] = { &story_flags, NULL };
    static Schema schema;

    schema = scroller_game.schema;
    schema.objects = objects;
    schema.collections = collections;
    return &schema;
}

Record *
story_place (Project *project, guint level, const RecordKind *kind, Cell cell)
{
    Record *object = record_new (kind);

    object->cell = cell;
    g_ptr_array_add (project_edit_level (project, level)->objects, object);
    return object;
}

Record *
story_add_flag (Project *project, const char *name)
{
    Record *flag = record_new (&story_flags);

    g_free (flag->name);
    flag->name = g_strdup (name);
    g_ptr_array_add (project->collections, flag);
    return flag;
}

static const Schema *
find_schema (const char *key, const Shape *shape)
{
    return story_schema ();
}

Project *
story_parse (GBytes *bytes, GError **error)
{
    return project_from_bytes (bytes, find_schema, &(guint){ 0 }, error);
}
