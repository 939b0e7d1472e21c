#include "project/json-survey.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>
#include <json_visit.h>

/* Enough for the largest map and its objects, in about half a gigabyte. */
#define MOST_VALUES 4500000
#define MOST_MEMBERS 1200000

typedef struct {
    guint line;
    guint n_members; /* as written, for an object */
} Value;

static const char *
skip_string (const char *at, guint *line)
{
    const char quote = *at++;

    for (; *at && *at != quote; at++) {
        at += *at == '\\' && at[1];
        *line += *at == '\n';
    }
    return *at ? at + 1 : at;
}

static const char *
skip_word (const char *at)
{
    do
        at++;
    while (g_ascii_isalnum (*at) || *at == '.' || *at == '+' || *at == '-');
    return at;
}

static GArray *
refuse (const char *format, int limit, GError **error)
{
    fail (error, TILESPOOL_ERROR_TOO_BIG, format, limit);
    return NULL;
}

GArray *
json_survey (const char *text, GError **error)
{
    g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (Value));
    guint open[JSON_NESTING_LIMIT], depth = 0, line = 1, n_containers = 0, n_members = 0;

    /* The parser reports whatever is nested too deeply. */
    while (*text && depth < JSON_NESTING_LIMIT) {
        const char next = *text;

        if (next == ':' && depth > 0 && values->len > open[depth - 1] + 1) {
            g_array_set_size (values, values->len - 1); /* that was a name */
            g_array_index (values, Value, open[depth - 1]).n_members++;
            n_members++;
        } else if (next == '}' || next == ']') {
            depth -= depth > 0;
        } else if (next == '\n') {
            line++;
        } else if (next != ' ' && next != ',' && next != ':' && !g_ascii_isspace (next)) {
            g_array_append_vals (values, &(Value){ line }, 1);
            if (values->len > MOST_VALUES)
                return refuse (_ ("A file is limited to %d values"), MOST_VALUES, error);
            if (next != '{' && next != '[') {
                text = next == '"' || next == '\'' ? skip_string (text, &line) : skip_word (text);
                continue;
            }
            open[depth++] = values->len - 1;
            n_containers++;
        }
        text++;
        if (n_containers > JSON_MOST_CONTAINERS)
            return refuse (_ ("A file is limited to %d objects and lists"), JSON_MOST_CONTAINERS,
                           error);
        if (n_members > MOST_MEMBERS)
            return refuse (_ ("A file is limited to %d members"), MOST_MEMBERS, error);
    }
    return g_steal_pointer (&values);
}

typedef struct {
    const GArray *values;
    guint next;
    guint doubled; /* the line of an object with a member twice, or 0 */
} Walk;

static int
visit (json_object *value, int flags, json_object *parent, const char *key, size_t *index,
       void *data) /* NOLINT: json-c's signature */
{
    Walk *walk = data;
    Value surveyed;

    if (flags == JSON_C_VISIT_SECOND || walk->next == walk->values->len)
        return JSON_C_VISIT_RETURN_CONTINUE;
    surveyed = g_array_index (walk->values, Value, walk->next++);
    if (value)
        json_object_set_serializer (value, NULL, GUINT_TO_POINTER (surveyed.line), NULL);
    if (!json_object_is_type (value, json_type_object) ||
        surveyed.n_members <= (guint) json_object_object_length (value))
        return JSON_C_VISIT_RETURN_CONTINUE;
    walk->doubled = surveyed.line;
    return JSON_C_VISIT_RETURN_STOP;
}

gboolean
json_survey_apply (const GArray *survey, json_object *root, GError **error)
{
    Walk walk = { survey };

    json_c_visit (root, 0, visit, &walk);
    return !walk.doubled ||
           fail (error, TILESPOOL_ERROR_INPUT,
                 _ ("The object that begins at line %u has one of its members twice. Keep one"),
                 walk.doubled);
}

guint
json_value_line (json_object *value)
{
    return GPOINTER_TO_UINT (json_object_get_userdata (value));
}
