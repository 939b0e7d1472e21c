#include "formats/tiled/xml.h"

#include "base/error.h"
#include "base/text.h"
#include "formats/tiled/map.h"

#include <glib/gi18n-lib.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

#define PIECE_SIZE 16384
#define LONGEST_TAG_KIB 128
#define MOST_ATTRIBUTES 64
#define MOST_VALUES 1500000

typedef struct {
    json_object *object;  /* what its children belong to; NULL if they are of no use */
    const char *text_key; /* the member that its text becomes, or NULL */
} Open;

typedef struct {
    xmlParserCtxt *context;
    json_object *root;
    Open open[JSON_NESTING_LIMIT];
    guint depth;
    GString *text;
    guint n_elements;
    guint n_values;
    guint n_cells;
    gsize n_unheard; /* bytes fed since the parser last found anything in them */
    GError *error;
} Parser;

/* Elements that become an entry in one of their parent's lists. */
static const struct {
    const char *element;
    const char *list;
    const char *type;
    const char *text_key;
} entries[] = {
    { "tileset", "tilesets" },
    { "tile", "tiles" },
    { "layer", "layers", "tilelayer" },
    { "objectgroup", "layers", "objectgroup" },
    { "imagelayer", "layers", "imagelayer" },
    { "group", "layers", "group" },
    { "object", "objects" },
    { "frame", "animation" },
    { "terrain", "terrains" },
    { "wangset", "wangsets" },
    { "wangcolor", "colors" },
    { "wangtile", "wangtiles" },
    { "chunk", "chunks", NULL, "data" },
    { "property", "properties", NULL, "value" },
};

/* Elements whose children belong to their parent. */
static const char *const wrappers[] = { "properties", "animation", "terraintypes", "wangsets",
                                        NULL };

/* Elements that become a member of their parent. */
static const char *const members[] = { "tileoffset", "polygon", "polyline", "ellipse",
                                       "point",      "text",    NULL };

static void
stop (Parser *parser, TilespoolError code, const char *message)
{
    if (!parser->error) {
        fail (&parser->error, code, "%s", message);
        text_blame_line (xmlSAX2GetLineNumber (parser->context), &parser->error);
    }
    xmlStopParser (parser->context);
}

static void
stop_at_limit (Parser *parser, const char *format, int limit)
{
    g_autofree char *message = g_strdup_printf (format, limit);

    stop (parser, TILESPOOL_ERROR_TOO_BIG, message);
}

typedef struct {
    const xmlChar *name, *prefix, *uri, *start, *end;
} Attribute;

/* With entity expansion off, libxml2 passes an ampersand as "&#38;", so this decodes it. */
static json_object *
attribute_to_json (const Attribute *attribute)
{
    g_autoptr (GString) value = g_string_new (NULL);

    for (const char *at = (const char *) attribute->start; at < (const char *) attribute->end;
         at++) {
        g_string_append_c (value, *at);
        if (*at == '&' && (const char *) attribute->end - at >= 5 && memcmp (at, "&#38;", 5) == 0)
            at += 4;
    }
    return json_object_new_string (value->str);
}

static void
copy_attribute (json_object *object, const char *key, const Attribute *attributes, int count,
                const char *name)
{
    for (int i = 0; i < count; i++)
        if (!name || g_str_equal (attributes[i].name, name))
            json_object_object_add (object, key ? key : (const char *) attributes[i].name,
                                    attribute_to_json (&attributes[i]));
}

static Open
open_child (Parser *parser, json_object *parent, const char *name, const Attribute *attributes,
            int count)
{
    if (g_strv_contains (wrappers, name))
        return (Open){ parent };
    if (g_str_equal (name, "data")) {
        copy_attribute (parent, NULL, attributes, count, "encoding");
        copy_attribute (parent, NULL, attributes, count, "compression");
        return (Open){ parent, "data" };
    }
    if (g_str_equal (name, "image")) {
        copy_attribute (parent, "image", attributes, count, "source");
        copy_attribute (parent, "transparentcolor", attributes, count, "trans");
    }
    if (g_strv_contains (members, name)) {
        json_object *member = json_object_new_object ();

        copy_attribute (member, NULL, attributes, count, NULL);
        json_object_object_add (parent, name, member);
    }
    for (guint i = 0; i < G_N_ELEMENTS (entries); i++) {
        if (g_str_equal (name, entries[i].element)) {
            json_object *entry = tree_add_entry (parent, entries[i].list);

            copy_attribute (entry, NULL, attributes, count, NULL);
            if (entries[i].type)
                json_object_object_add (entry, "type", json_object_new_string (entries[i].type));
            return (Open){ entry, entries[i].text_key };
        }
    }
    return (Open){ NULL };
}

/* The oldest form of data has an element for each cell. */
static void
append_cell (Parser *parser, const Attribute *attributes, int count)
{
    for (int i = 0; i < count; i++) {
        if (g_str_equal (attributes[i].name, "gid")) {
            g_string_append_len (parser->text, (const char *) attributes[i].start,
                                 attributes[i].end - attributes[i].start);
            g_string_append_c (parser->text, ',');
            return;
        }
    }
    g_string_append (parser->text, "0,");
}

static void
start_element (void *data, const xmlChar *element, const xmlChar *prefix, const xmlChar *uri,
               int n_namespaces, const xmlChar **namespaces, int count, int n_defaulted,
               const xmlChar **fields)
{
    Parser *parser = data;
    const char *name = (const char *) element;
    const Attribute *attributes = (const Attribute *) fields;
    const Open *parent = parser->depth > 0 ? &parser->open[parser->depth - 1] : NULL;
    gboolean is_cell =
        parent && g_strcmp0 (parent->text_key, "data") == 0 && g_str_equal (name, "tile");
    Open open = { NULL };

    parser->n_unheard = 0;
    parser->n_elements += !is_cell;
    parser->n_values += is_cell ? 0 : count;
    if (parser->depth == JSON_NESTING_LIMIT) {
        stop_at_limit (parser, _ ("This is nested deeper than the limit of %d"),
                       JSON_NESTING_LIMIT);
        return;
    }
    if (count + n_namespaces > MOST_ATTRIBUTES) {
        stop_at_limit (parser, _ ("An element is limited to %d attributes"), MOST_ATTRIBUTES);
    } else if (parser->n_elements > JSON_MOST_CONTAINERS) {
        stop_at_limit (parser, _ ("A file is limited to %d elements"), JSON_MOST_CONTAINERS);
    } else if (parser->n_values > MOST_VALUES) {
        stop_at_limit (parser, _ ("A file is limited to %d attributes"), MOST_VALUES);
    } else if (is_cell && ++parser->n_cells > PROJECT_MAX_CELLS) {
        stop_at_limit (parser, _ ("A map is limited to %d cells in all its layers"),
                       PROJECT_MAX_CELLS);
    } else if (is_cell) {
        append_cell (parser, attributes, count);
    } else if (!parent) {
        open.object = parser->root = json_object_new_object ();
        copy_attribute (parser->root, NULL, attributes, count, NULL);
        json_object_object_add (parser->root, "type", json_object_new_string (name));
    } else if (parent->object) {
        open = open_child (parser, parent->object, name, attributes, count);
        g_string_truncate (parser->text, 0);
    }
    parser->open[parser->depth++] = open;
}

static void
end_element (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
    Parser *parser = data;
    const Open *open = &parser->open[--parser->depth];

    if (!open->text_key)
        return;
    if (!json_object_object_get (open->object, open->text_key))
        json_object_object_add (open->object, open->text_key,
                                json_object_new_string (parser->text->str));
    g_string_truncate (parser->text, 0);
}

static void
take_text (void *data, const xmlChar *text, int length)
{
    Parser *parser = data;

    parser->n_unheard = 0;
    if (parser->depth > 0 && parser->open[parser->depth - 1].text_key)
        g_string_append_len (parser->text, (const char *) text, length);
}

static void
refuse_entity (void *parser, const xmlChar *name, int type, const xmlChar *public_id,
               const xmlChar *system_id, xmlChar *content) /* NOLINT: libxml2's signature */
{
    stop (parser, TILESPOOL_ERROR_INPUT, _ ("The file declares an entity, which is not followed"));
}

static void
take_error (void *parser, const xmlError *error)
{
    g_autofree char *cause = g_utf8_make_valid (error->message ? error->message : "", -1);
    g_autofree char *message = g_strdup_printf (_ ("This is not valid XML: %s"),
                                                g_strchomp (g_strdelimit (cause, "\n", ' ')));

    if (error->level >= XML_ERR_ERROR)
        stop (parser, TILESPOOL_ERROR_INPUT, message);
}

json_object *
tiled_tree_from_xml (GBytes *bytes, GError **error)
{
    xmlSAXHandler handler = { .initialized = XML_SAX2_MAGIC,
                              .startElementNs = start_element,
                              .endElementNs = end_element,
                              .characters = take_text,
                              .ignorableWhitespace = take_text,
                              .cdataBlock = take_text,
                              .entityDecl = refuse_entity,
                              .serror = (xmlStructuredErrorFunc) take_error };
    g_autofree char *text = text_from_bytes (bytes, error);
    g_autoptr (GString) gathered = g_string_new (NULL);
    Parser parser = { .text = gathered };
    const char *rest, *end;

    if (!text)
        return NULL;
    rest = text + strspn (text, " \t\n");
    end = strchr (rest, '\0');
    xmlInitParser ();
    parser.context = xmlCreatePushParserCtxt (&handler, &parser, NULL, 0, NULL);
    xmlCtxtUseOptions (parser.context, XML_PARSE_NONET | XML_PARSE_IGNORE_ENC);
    /* In pieces, since the parser takes far too long over one vast tag. */
    for (int size; rest < end && !parser.error; rest += size) {
        size = (int) MIN (end - rest, PIECE_SIZE);
        parser.n_unheard += size;
        xmlParseChunk (parser.context, rest, size, FALSE);
        if (parser.n_unheard > LONGEST_TAG_KIB << 10)
            stop_at_limit (&parser, _ ("A tag is limited to %d KiB"), LONGEST_TAG_KIB);
    }
    if (!parser.error && (xmlParseChunk (parser.context, NULL, 0, TRUE) != 0 || !parser.root) &&
        (parser.depth > 0 || !parser.root)) {
        g_clear_error (&parser.error);
        fail (&parser.error, TILESPOOL_ERROR_INPUT,
              _ ("The file ends too soon, at line %u. Restore it from a copy"),
              text_line_at (text, end));
    }
    xmlFreeDoc (parser.context->myDoc);
    xmlFreeParserCtxt (parser.context);
    if (!parser.error)
        return parser.root;
    json_object_put (parser.root);
    g_propagate_error (error, parser.error);
    return NULL;
}

/* Writing */

/* XML has no way to write most control characters. */
static void
append_escaped (GString *xml, const char *text, gboolean is_attribute)
{
    for (; *text; text = g_utf8_next_char (text)) {
        gunichar character = g_utf8_get_char (text);

        if (character == '<' || character == '>' || character == '&' || character == '\r' ||
            (is_attribute && (character == '"' || character == '\n' || character == '\t')))
            g_string_append_printf (xml, "&#%u;", character);
        else if ((character < ' ' && character != '\n') || character == 0xFFFE ||
                 character == 0xFFFF)
            g_string_append_c (xml, ' ');
        else
            g_string_append_unichar (xml, character);
    }
}

/* Tiled's own flags are 1 or 0, but a property's value is "true" or "false". */
static void
append_attribute (GString *xml, const char *name, json_object *value)
{
    g_string_append_printf (xml, " %s=\"", name);
    if (json_object_is_type (value, json_type_boolean) && !g_str_equal (name, "value"))
        g_string_append_c (xml, json_object_get_boolean (value) ? '1' : '0');
    else
        append_escaped (xml, json_object_get_string (value), TRUE);
    g_string_append_c (xml, '"');
}

/* Leaves the tag open. */
static void
begin_tag (GString *xml, int depth, const char *name, json_object *object,
           const char *const *except)
{
    g_string_append_printf (xml, "%*s<%s", depth, "", name);
    json_object_object_foreach (object, key, value)
    {
        if (!json_object_is_type (value, json_type_array) && !g_strv_contains (except, key))
            append_attribute (xml, key, value);
    }
}

#define EXCEPT(...) ((const char *const[]){ __VA_ARGS__, NULL })

static void
append_properties (GString *xml, int depth, json_object *owner)
{
    g_string_append_printf (xml, "%*s<properties>\n", depth, "");
    for (guint i = 0; i < tree_count (owner, "properties"); i++) {
        json_object *property = tree_entry (owner, "properties", i);
        const char *value = tree_string (property, "value");
        gboolean has_lines = strchr (value, '\n') != NULL;

        begin_tag (xml, depth + 1, "property", property, EXCEPT (has_lines ? "value" : ""));
        g_string_append (xml, has_lines ? ">" : "/>\n");
        if (has_lines) {
            append_escaped (xml, value, FALSE);
            g_string_append (xml, "</property>\n");
        }
    }
    g_string_append_printf (xml, "%*s</properties>\n", depth, "");
}

static void
append_animation (GString *xml, json_object *tile)
{
    g_string_append (xml, "   <animation>\n");
    for (guint i = 0; i < tree_count (tile, "animation"); i++) {
        begin_tag (xml, 4, "frame", tree_entry (tile, "animation", i), EXCEPT (""));
        g_string_append (xml, "/>\n");
    }
    g_string_append (xml, "   </animation>\n");
}

static void
append_entries (GString *xml, json_object *parent, const char *list, const char *name)
{
    for (guint i = 0; i < tree_count (parent, list); i++) {
        json_object *entry = tree_entry (parent, list, i);

        begin_tag (xml, 2, name, entry, EXCEPT ("visible", "rotation"));
        if (tree_count (entry, "properties") + tree_count (entry, "animation") == 0) {
            g_string_append (xml, "/>\n");
            continue;
        }
        g_string_append (xml, ">\n");
        if (tree_count (entry, "properties") > 0)
            append_properties (xml, 3, entry);
        if (tree_count (entry, "animation") > 0)
            append_animation (xml, entry);
        g_string_append_printf (xml, "  </%s>\n", name);
    }
}

static void
append_wang_set (GString *xml, json_object *set)
{
    begin_tag (xml, 3, "wangset", set, EXCEPT (""));
    g_string_append (xml, ">\n");
    for (guint i = 0; i < tree_count (set, "colors"); i++) {
        begin_tag (xml, 4, "wangcolor", tree_entry (set, "colors", i), EXCEPT (""));
        g_string_append (xml, "/>\n");
    }
    for (guint i = 0; i < tree_count (set, "wangtiles"); i++) {
        json_object *tile = tree_entry (set, "wangtiles", i);

        begin_tag (xml, 4, "wangtile", tile, EXCEPT (""));
        for (guint part = 0; part < tree_count (tile, "wangid"); part++)
            g_string_append_printf (xml, part ? ",%d" : " wangid=\"%d",
                                    json_object_get_int (tree_entry (tile, "wangid", part)));
        g_string_append (xml, "\"/>\n");
    }
    g_string_append (xml, "   </wangset>\n");
}

static void
append_tileset (GString *xml, json_object *tileset)
{
    begin_tag (xml, 1, "tileset", tileset, EXCEPT ("image", "imagewidth", "imageheight"));
    g_string_append (xml, ">\n  <image");
    append_attribute (xml, "source", json_object_object_get (tileset, "image"));
    append_attribute (xml, "width", json_object_object_get (tileset, "imagewidth"));
    append_attribute (xml, "height", json_object_object_get (tileset, "imageheight"));
    g_string_append (xml, "/>\n");
    append_entries (xml, tileset, "tiles", "tile");
    if (tree_count (tileset, "wangsets") > 0) {
        g_string_append (xml, "  <wangsets>\n");
        for (guint i = 0; i < tree_count (tileset, "wangsets"); i++)
            append_wang_set (xml, tree_entry (tileset, "wangsets", i));
        g_string_append (xml, "  </wangsets>\n");
    }
    g_string_append (xml, " </tileset>\n");
}

static void
append_layer (GString *xml, json_object *layer)
{
    json_object *data = json_object_object_get (layer, "data");
    const char *name = data ? "layer" : "objectgroup";

    begin_tag (xml, 1, name, layer, EXCEPT ("type", "x", "y"));
    g_string_append (xml, ">\n");
    if (data) {
        const char *array = json_object_to_json_string (data);

        g_string_append_printf (xml, "  <data encoding=\"csv\">%.*s</data>\n",
                                (int) strlen (array) - 2, array + 1);
    }
    append_entries (xml, layer, "objects", "object");
    g_string_append_printf (xml, " </%s>\n", name);
}

GBytes *
tiled_tree_to_xml (json_object *map)
{
    GString *xml = g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");

    begin_tag (xml, 0, "map", map, EXCEPT ("type"));
    g_string_append (xml, ">\n");
    append_properties (xml, 1, map);
    append_tileset (xml, tree_entry (map, "tilesets", 0));
    for (guint i = 0; i < tree_count (map, "layers"); i++)
        append_layer (xml, tree_entry (map, "layers", i));
    return g_string_free_to_bytes (g_string_append (xml, "</map>\n"));
}
