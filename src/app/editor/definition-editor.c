#include "app/editor/definition-editor.h"

#include "games/art/art-edit.h"

struct _DefinitionEditor {
    GObject parent_instance;
    Editor *editor;
    Definitions *definitions; /* as last announced */
    TileId id;
    gboolean is_drafting;
    gboolean is_stale; /* the document has gone */
    Project *copied;
    TileId copied_id;
};

G_DEFINE_FINAL_TYPE (DefinitionEditor, definition_editor, G_TYPE_OBJECT)

enum {
    PROP_LAYER = 1
};

static guint changed_signal;

Editor *
definition_editor_editor (DefinitionEditor *self)
{
    return self->editor;
}

void
definition_editor_watch (DefinitionEditor *self, gpointer owner,
                         void (*update) (gpointer, DefinitionChange))
{
    g_signal_connect_object (self, "changed", G_CALLBACK (update), owner, G_CONNECT_SWAPPED);
    update (owner, DEFINITION_CHANGE_ALL);
}

TileId
definition_editor_tile (DefinitionEditor *self)
{
    return self->id;
}

const LayerKind *
definition_editor_kind (DefinitionEditor *self)
{
    return &self->definitions->schema->layers[self->id.layer];
}

Definition
definition_editor_get (DefinitionEditor *self)
{
    return *definitions_get (self->definitions, self->id.layer, self->id.tile);
}

const char *
definition_editor_shown_name (DefinitionEditor *self)
{
    return definitions_shown_name (self->definitions, self->id);
}

static void
announce (DefinitionEditor *self, TileId id)
{
    DefinitionChange change = DEFINITION_CHANGE_PROJECT;

    if (id.layer != self->id.layer)
        change = DEFINITION_CHANGE_ALL;
    else if (id.tile != self->id.tile)
        change |= DEFINITION_CHANGE_TILE;
    self->id = id;
    g_signal_emit (self, changed_signal, 0, change);
    if (change & DEFINITION_CHANGE_LAYER)
        g_object_notify (G_OBJECT (self), "layer");
}

void
definition_editor_show (DefinitionEditor *self, TileId id)
{
    const Schema *schema = self->definitions->schema;
    const LayerKind *kind;

    if (schema->layers[id.layer].n_properties == 0)
        id = (TileId){ schema_first_defined_layer (schema), 0 };
    kind = &schema->layers[id.layer];
    id.tile = CLAMP (id.tile, kind->first_defined, kind->n_tiles - 1);
    if (self->is_stale || (id.layer == self->id.layer && id.tile == self->id.tile))
        return;
    definition_editor_commit (self);
    announce (self, id);
}

static void
editor_changed_cb (DefinitionEditor *self, EditorChange change)
{
    if (change & CHANGE_SHAPE) {
        self->is_stale = TRUE;
        self->is_drafting = FALSE;
    } else if (!self->is_stale && change & (CHANGE_PROJECT | CHANGE_MACHINE | CHANGE_LEVEL)) {
        const Definitions *now = editor_project (self->editor)->definitions;
        TileId id = self->id;

        if (!(change & CHANGE_TILESET))
            definitions_find_difference (self->definitions, now, &id);
        definitions_unref (self->definitions);
        self->definitions = definitions_ref (now);
        announce (self, id);
    }
}

DefinitionEditor *
definition_editor_new (Editor *editor)
{
    DefinitionEditor *self = g_object_new (definition_editor_get_type (), NULL);

    self->editor = g_object_ref (editor);
    self->definitions = definitions_ref (editor_project (editor)->definitions);
    definition_editor_show (self, self->id);
    g_signal_connect_object (editor, "changed", G_CALLBACK (editor_changed_cb), self,
                             G_CONNECT_SWAPPED);
    return self;
}

static Project *
edit (DefinitionEditor *self)
{
    /* Ends whichever window's stroke is under way. */
    if (!self->is_drafting)
        document_commit (editor_document (self->editor));
    self->is_drafting = TRUE;
    return editor_edit (self->editor);
}

void
definition_editor_draft (DefinitionEditor *self, const Definition *definition)
{
    Definition old = definition_editor_get (self);

    if (self->is_stale || memcmp (definition, &old, sizeof old) == 0)
        return;
    *project_edit_definition (edit (self), self->id.layer, self->id.tile) = *definition;
    document_show_progress (editor_document (self->editor));
}

gboolean
definition_editor_is_drafting (DefinitionEditor *self)
{
    return self->is_drafting;
}

void
definition_editor_commit (DefinitionEditor *self)
{
    if (!self->is_drafting)
        return;
    self->is_drafting = FALSE;
    document_commit (editor_document (self->editor));
}

void
definition_editor_set (DefinitionEditor *self, const Definition *definition)
{
    definition_editor_commit (self);
    definition_editor_draft (self, definition);
    definition_editor_commit (self);
}

void
definition_editor_copy (DefinitionEditor *self)
{
    g_clear_pointer (&self->copied, project_free);
    self->copied = project_copy (editor_project (self->editor));
    self->copied_id = self->id;
    announce (self, self->id);
}

gboolean
definition_editor_can_paste (DefinitionEditor *self)
{
    return self->copied && self->copied_id.layer == self->id.layer;
}

void
definition_editor_paste (DefinitionEditor *self)
{
    Project *project;

    definition_editor_commit (self);
    project = edit (self);
    *project_edit_definition (project, self->id.layer, self->id.tile) =
        *definitions_get (self->copied->definitions, self->copied_id.layer, self->copied_id.tile);
    art_edit_copy_tile (project, self->id, self->copied, self->copied_id);
    definition_editor_commit (self);
}

static void
definition_editor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    DefinitionEditor *self = TILESPOOL_DEFINITION_EDITOR (object);

    if (g_value_get_uint (value) != self->id.layer)
        definition_editor_show (self, (TileId){ g_value_get_uint (value), 0 });
}

static void
definition_editor_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_uint (value, TILESPOOL_DEFINITION_EDITOR (object)->id.layer);
}

static void
definition_editor_finalize (GObject *object)
{
    DefinitionEditor *self = TILESPOOL_DEFINITION_EDITOR (object);

    g_object_unref (self->editor);
    definitions_unref (self->definitions);
    g_clear_pointer (&self->copied, project_free);
    G_OBJECT_CLASS (definition_editor_parent_class)->finalize (object);
}

static void
definition_editor_class_init (DefinitionEditorClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS (class);

    object_class->finalize = definition_editor_finalize;
    object_class->set_property = definition_editor_set_property;
    object_class->get_property = definition_editor_get_property;
    g_object_class_install_property (
        object_class, PROP_LAYER,
        g_param_spec_uint ("layer", NULL, NULL, 0, G_MAXUINT, 0, G_PARAM_READWRITE));
    changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
definition_editor_init (DefinitionEditor *self)
{
}

gboolean
definition_editor_needs_path (DefinitionEditor *self)
{
    const LayerKind *kind = definition_editor_kind (self);
    const PropertyKind *path = layer_kind_find_path (kind);
    const Definition definition = definition_editor_get (self);

    return path && definition_needs_property (&definition, kind, path - kind->properties);
}
