#include "project/json-io.h"

#include "base/error.h"
#include "base/text.h"
#include "project/json-survey.h"
#include "project/refusals.h"

#include <glib/gi18n-lib.h>

#define ON_ONE_LINE (JSON_C_TO_STRING_SPACED | JSON_C_TO_STRING_NOSLASHESCAPE)
#define INDENT 2 /* as json-c's */

static _Thread_local guint last_line;

void
json_look_at (json_object *value)
{
    if (value)
        last_line = json_value_line (value);
}

gboolean
json_blame_last_line (GError **error)
{
    return text_blame_line (last_line, error);
}

static void
explain_syntax_error (const char *text, const char *end, enum json_tokener_error code,
                      GError **error)
{
    guint line = text_line_at (text, end);
    const char *before = end;

    while (before > text && g_ascii_isspace (before[-1]))
        before--;
    if (code == json_tokener_error_depth)
        fail (error, TILESPOOL_ERROR_TOO_BIG, _ ("Line %u is nested deeper than the limit of %d"),
              line, JSON_NESTING_LIMIT);
    else if (strspn (end, "<=>|") >= strlen ("======="))
        fail (error, TILESPOOL_ERROR_INPUT, _ ("Line %u is a merge marker. Finish the merge first"),
              line);
    else if ((*end == ']' || *end == '}') && before > text && before[-1] == ',')
        fail (error, TILESPOOL_ERROR_INPUT,
              _ ("Line %u has a comma with nothing after it. Remove that"),
              text_line_at (text, before));
    else if (code == json_tokener_error_parse_eof)
        fail (error, TILESPOOL_ERROR_INPUT,
              _ ("The file ends too soon, at line %u. Restore it from a copy"), line);
    else
        fail (error, TILESPOOL_ERROR_INPUT, _ ("Line %u is not valid JSON: %s"), line,
              json_tokener_error_desc (code));
}

json_object *
json_from_bytes (GBytes *bytes, GError **error)
{
    g_autofree char *text = text_from_bytes (bytes, error);
    g_autoptr (GArray) survey = text ? json_survey (text, error) : NULL;
    g_autoptr (json_object) root = NULL;
    json_tokener *tokener;
    enum json_tokener_error code;
    gsize end;

    if (!survey)
        return NULL;
    tokener = json_tokener_new_ex (JSON_NESTING_LIMIT);
    json_tokener_set_flags (tokener, JSON_TOKENER_STRICT);
    root = json_tokener_parse_ex (tokener, text, (int) strlen (text) + 1);
    code = json_tokener_get_error (tokener);
    end = MIN (json_tokener_get_parse_end (tokener), strlen (text));
    json_tokener_free (tokener);
    if (code != json_tokener_success)
        explain_syntax_error (text, text + end, code, error);
    else if (!json_object_is_type (root, json_type_object))
        fail (error, TILESPOOL_ERROR_INPUT, _ ("The file does not hold a JSON object"));
    else if (json_survey_apply (survey, root, error))
        return g_steal_pointer (&root);
    return NULL;
}

static void
append_list (GString *text, const char *key, json_object *list, int indent)
{
    g_string_append_printf (text, "\n%*s\"%s\": [", indent, "", key);
    for (gsize i = 0; i < json_object_array_length (list); i++)
        g_string_append_printf (
            text, "%s\n%*s%s", i ? "," : "", indent + INDENT, "",
            json_object_to_json_string_ext (json_object_array_get_idx (list, i), ON_ONE_LINE));
    g_string_append_printf (text, "\n%*s]", indent, "");
}

static int
print_record (json_object *record, struct printbuf *output, int depth, int flags)
{
    g_autoptr (GString) text = g_string_new ("{");
    struct json_object_iter member;

    json_object_object_foreachC (record, member)
    {
        if (text->len > 1)
            g_string_append_c (text, ',');
        if (json_object_is_type (member.val, json_type_array))
            append_list (text, member.key, member.val, (depth + 1) * INDENT);
        else
            g_string_append_printf (text, " \"%s\": %s", member.key,
                                    json_object_to_json_string_ext (member.val, ON_ONE_LINE));
    }
    g_string_append_printf (text, "\n%*s}", depth * INDENT, "");
    return printbuf_memappend (output, text->str, (int) text->len);
}

void
json_lay_out_as_record (json_object *object)
{
    json_object_set_serializer (object, print_record, NULL, NULL);
}

GBytes *
json_to_bytes (json_object *root)
{
    char *text = g_strconcat (
        json_object_to_json_string_ext (root, ON_ONE_LINE | JSON_C_TO_STRING_PRETTY), "\n", NULL);

    return g_bytes_new_take (text, strlen (text));
}

gboolean
json_expect (json_object *value, const char *name, json_type type, GError **error)
{
    json_look_at (value);
    if (!value)
        return fail (error, TILESPOOL_ERROR_INPUT, _ ("“%s” is missing"), name);
    if (!json_object_is_type (value, type))
        return fail (error, TILESPOOL_ERROR_INPUT, _ ("“%s” must be of type %s, not %s"), name,
                     json_type_to_name (type), json_type_to_name (json_object_get_type (value)));
    /* Escapes can spell a zero byte, which would silently end the string. */
    if (type == json_type_string && !g_utf8_validate_len (json_object_get_string (value),
                                                          json_object_get_string_len (value), NULL))
        return fail (error, TILESPOOL_ERROR_INPUT, _ ("“%s” is not valid text"), name);
    return TRUE;
}

json_object *
json_take (json_object *object, const char *key, json_type type, GError **error)
{
    json_object *value = json_object_object_get (object, key);

    json_look_at (object);
    if (!json_expect (value, key, type, error))
        return NULL;
    json_object_get (value);
    json_object_object_del (object, key);
    return value;
}

gboolean
json_take_string (json_object *object, const char *key, char **value, GError **error)
{
    g_autoptr (json_object) member = NULL;

    if (!json_object_object_get_ex (object, key, NULL))
        return TRUE;
    if (!(member = json_take (object, key, json_type_string, error)))
        return FALSE;
    g_free (*value);
    *value = g_strdup (json_object_get_string (member));
    return TRUE;
}

gboolean
json_take_uint (json_object *object, const char *key, guint least, guint most, guint *value,
                GError **error)
{
    g_autoptr (json_object) member = NULL;
    gint64 number;

    if (!json_object_object_get_ex (object, key, NULL))
        return TRUE;
    if (!(member = json_take (object, key, json_type_int, error)))
        return FALSE;
    number = json_object_get_int64 (member);
    if (number < least || number > most)
        return fail (error, TILESPOOL_ERROR_INPUT, _ ("“%s” must be from %u to %u"), key, least,
                     most);
    *value = number;
    return TRUE;
}

gboolean
json_take_boolean (json_object *object, const char *key, gboolean *value, GError **error)
{
    g_autoptr (json_object) member = NULL;

    if (!json_object_object_get_ex (object, key, NULL))
        return TRUE;
    member = json_take (object, key, json_type_boolean, error);
    if (member)
        *value = json_object_get_boolean (member);
    return member != NULL;
}

gboolean
json_take_id (json_object *object, const char *key, Id *id, GError **error)
{
    g_autofree char *text = NULL;

    if (!json_take_string (object, key, &text, error))
        return FALSE;
    return !text || (*id = id_parse (text)) != NO_ID ||
           fail (error, TILESPOOL_ERROR_INPUT, _ ("“%s” is not an id. Correct or remove “%s”"),
                 text, key);
}

void
json_add_id (json_object *object, const char *key, Id id)
{
    if (id != NO_ID)
        json_object_object_add (object, key, json_object_new_string (id_to_text (id).text));
}

gboolean
json_expect_all_taken (json_object *object, GError **error)
{
    struct json_object_iterator first = json_object_iter_begin (object);
    g_autofree char *key = NULL;

    if (json_object_object_length (object) == 0)
        return TRUE;
    json_look_at (object);
    json_look_at (json_object_iter_peek_value (&first));
    key = g_utf8_make_valid (json_object_iter_peek_name (&first), -1);
    return refuse_unknown_word (key, error);
}

json_object *
json_take_rows (json_object *object, const char *key, guint count, GError **error)
{
    g_autoptr (json_object) array = json_take (object, key, json_type_array, error);

    if (!array)
        return NULL;
    if (json_object_array_length (array) != count) {
        fail (error, TILESPOOL_ERROR_INPUT,
              ngettext ("“%s” must have %u row, not %zu", "“%s” must have %u rows, not %zu", count),
              key, count, json_object_array_length (array));
        return NULL;
    }
    for (guint y = 0; y < count; y++) {
        json_object *row = json_object_array_get_idx (array, y);

        if (!json_expect (row, key, json_type_string, error)) {
            g_prefix_error (error, _ ("Row %u: "), y + 1);
            return NULL;
        }
    }
    return g_steal_pointer (&array);
}

const char *
json_row (json_object *rows, guint index)
{
    json_object *row = json_object_array_get_idx (rows, index);

    json_look_at (row);
    return json_object_get_string (row);
}

void
json_append_take_string (json_object *array, char *text)
{
    json_object_array_add (array, json_object_new_string (text));
    g_free (text);
}
