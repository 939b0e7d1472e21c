#include "app/forms/reference-picker.h"

#include "app/prompts/dialogs.h"
#include "project/collections.h"
#include "project/references.h"
#include "project/rows.h"
#include "project/tilesets.h"

#include <glib/gi18n-lib.h>

#define NEW_MEMBER (-1)

typedef struct {
    const RecordKind *wanted;
    ReferFunc refer;
    gpointer data;
    Id owner;
} Reference;

typedef void (*OptionFunc) (Picker *picker, const Option *option);

static Reference *
reference_of (gpointer picker)
{
    return g_object_get_data (picker, "reference");
}

static const char *
name_no_target (gpointer picker)
{
    return reference_of (picker)->wanted == &named_tilesets ? _ ("Main Tileset") : _ ("None");
}

char *
dup_new_member_title (const RecordKind *kind)
{
    /* Translators: %s is "Item", "Flag", "Map" or the like. */
    return g_strdup_printf (_ ("New %s"), _ (kind->name));
}

void
picker_add_presets (Picker *picker, const RecordKind *kind)
{
    for (int i = 0; kind->presets[i].name; i++) {
        g_autoptr (Record) member = record_new_from_preset (kind, &kind->presets[i]);
        const Portrait portrait =
            portrait_of_record (member, editor_project (pane_editor (picker)));

        picker_add (picker, &(Option){ NEW_MEMBER - i, _ (kind->presets[i].name), NULL, portrait });
    }
}

Id
project_add_chosen_preset (Project *project, const RecordKind *kind, gint64 value)
{
    const Preset *preset = &kind->presets[NEW_MEMBER - value];

    return project_add_member (project, kind, _ (preset->name), preset);
}

static void
use_level (Picker *picker, guint index, OptionFunc use)
{
    const Level *level = project_level (editor_project (pane_editor (picker)), index);
    g_autofree char *title = dup_level_title (level, index);

    use (picker, &(Option){ level->id, title });
}

/* The list gives an object's place on a second line. The button names only another room. */
static void
use_record (Picker *picker, const Record *record, OptionFunc use)
{
    const Project *project = editor_project (pane_editor (picker));
    Option option = { record->id, record_title (record), NULL,
                      portrait_of_record (record, project) };
    g_autofree char *room = NULL;
    g_autofree char *place = NULL;
    g_autofree char *with_room = NULL;
    int level;

    project_find_record (project, record->id, &level);
    if (level != NO_LEVEL) {
        room = dup_level_title (project_level (project, level), level);
        /* Translators: %s is a room, such as "3. Great Hall". */
        place = g_strdup_printf (_ ("%s, column %d, row %u"), room, record->cell.x + 1,
                                 level_row_number (project_level (project, level), record->cell.y));
        with_room = g_strdup_printf ("%s · %s", option.label, room);
        option.detail = place;
        if (use == picker_show && level != (int) editor_level_index (pane_editor (picker)))
            option.label = with_room;
    }
    use (picker, &option);
}

static void
offer_new_member (Picker *picker, const RecordKind *kind)
{
    g_autofree char *title = dup_new_member_title (kind);
    g_autofree char *command = g_strconcat (title, "…", NULL);

    if (kind->presets) {
        picker_add_heading (picker, title);
        picker_add_presets (picker, kind);
    } else {
        picker_add (picker, &(Option){ NEW_MEMBER, command });
    }
}

static void
fill_cb (Picker *picker)
{
    Editor *editor = pane_editor (picker);
    const Project *project = editor_project (editor);
    const Reference *reference = reference_of (picker);
    g_autoptr (GPtrArray) targets =
        project_list_targets (project, reference->wanted, editor_level_index (editor));

    picker_add (picker, &(Option){ NO_ID, name_no_target (picker) });
    for (guint i = 0; !reference->wanted && i < project_n_levels (project); i++)
        use_level (picker, i, picker_add);
    for (guint i = 0; i < targets->len; i++)
        if (((const Record *) targets->pdata[i])->id != reference->owner)
            use_record (picker, targets->pdata[i], picker_add);
    if (reference->wanted && reference->wanted->plural)
        offer_new_member (picker, reference->wanted);
}

static void
finish_edit (Picker *picker, Id target)
{
    Editor *editor = pane_editor (picker);

    reference_of (picker)->refer (reference_of (picker)->data, editor_edit (editor), target);
    editor_commit (editor, editor_level_index (editor));
}

static void
member_named_cb (gpointer picker, const char *name)
{
    finish_edit (picker, project_add_member (editor_edit (pane_editor (picker)),
                                             reference_of (picker)->wanted, name, NULL));
}

static void
chosen_cb (Picker *picker, gint64 value)
{
    const RecordKind *kind = reference_of (picker)->wanted;

    if (value > NEW_MEMBER) {
        finish_edit (picker, value);
    } else if (kind->presets) {
        finish_edit (picker,
                     project_add_chosen_preset (editor_edit (pane_editor (picker)), kind, value));
    } else {
        g_autofree char *title = dup_new_member_title (kind);

        dialogs_ask_for_new_name (picker, title, _ (kind->description), member_named_cb);
    }
}

Picker *
reference_picker_new (Editor *editor, const char *name, const RecordKind *wanted, ReferFunc refer,
                      gpointer data)
{
    Picker *picker = picker_new (editor, name);

    g_object_set_data_full (G_OBJECT (picker), "reference",
                            g_memdup2 (&(Reference){ wanted, refer, data }, sizeof (Reference)),
                            g_free);
    g_signal_connect (picker, "fill", G_CALLBACK (fill_cb), NULL);
    g_signal_connect (picker, "chosen", G_CALLBACK (chosen_cb), NULL);
    return picker;
}

void
reference_picker_show (Picker *picker, Id target, Id owner)
{
    const Project *project = editor_project (pane_editor (picker));
    const Record *record = project_find_record (project, target, NULL);
    const int level = project_find_level (project, target);

    reference_of (picker)->owner = owner;
    widget_set_css_class (picker, "error", target != NO_ID && !record && level == NO_LEVEL);
    if (record)
        use_record (picker, record, picker_show);
    else if (level != NO_LEVEL)
        use_level (picker, level, picker_show);
    else
        picker_show (
            picker, &(Option){ target, target == NO_ID ? name_no_target (picker) : _ ("Deleted") });
}
