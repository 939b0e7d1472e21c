/* A Picker for a property that is a choice, or a number that stands for a tile. */
#pragma once

#include "app/forms/picker.h"

Picker *value_picker_new (Editor *editor, const PropertyKind *property);
void value_picker_show (Picker *picker, guint value);

/* The choice's name, or the name that the designer gave the tile. */
char *dup_value_name (const Project *project, const PropertyKind *property, guint value);
