#include "app/forms/value-picker.h"

#include "games/staging.h"
#include <glib/gi18n-lib.h>

char *
dup_value_name (const Project *project, const PropertyKind *property, guint value)
{
    const TileId *first = property->first_tile;

    if (property->most_is_none && value == property->most)
        return g_strdup (_ ("None"));
    return first ? definitions_dup_name (project->definitions, first->layer, first->tile + value)
                 : g_strdup (_ (property->choices[value].name));
}

static const PropertyKind *
property_of (Picker *picker)
{
    return g_object_get_data (G_OBJECT (picker), "property");
}

static void
use_option (Picker *picker, guint value, void (*use) (Picker *picker, const Option *option))
{
    const PropertyKind *property = property_of (picker);
    g_autofree char *name = dup_value_name (editor_project (pane_editor (picker)), property, value);

    use (picker, &(Option){ value, name, .portrait = portrait_of_value (property, value) });
}

static void
fill_cb (Picker *picker)
{
    const PropertyKind *property = property_of (picker);
    const Project *project = editor_project (pane_editor (picker));
    const Staging *staging = editor_game (pane_editor (picker))->staging;

    if (property->most_is_none)
        use_option (picker, property->most, picker_add);
    for (guint value = property->least; value <= property->most - property->most_is_none; value++)
        if (!staging || staging->offers (project, property, value))
            use_option (picker, value, picker_add);
}

Picker *
value_picker_new (Editor *editor, const PropertyKind *property)
{
    Picker *picker = picker_new (editor, _ (property->name));

    g_object_set_data (G_OBJECT (picker), "property", (gpointer) property);
    g_signal_connect (picker, "fill", G_CALLBACK (fill_cb), NULL);
    return picker;
}

void
value_picker_show (Picker *picker, guint value)
{
    use_option (picker, value, picker_show);
}
