/* A Picker for a reference. One that refers to a collection can also add a member to it. */
#pragma once

#include "app/forms/picker.h"

/* Sets the reference, within an undo step that the picker begins and ends. */
typedef void (*ReferFunc) (gpointer data, Project *project, Id target);

/* @wanted is as a PropertyKind's `refers_to`. */
Picker *reference_picker_new (Editor *editor, const char *name, const RecordKind *wanted,
                              ReferFunc refer, gpointer data);

/* The record with the id @owner is not offered. */
void reference_picker_show (Picker *picker, Id target, Id owner);

/* Adds an option for each of a collection's presets. Their values count down from -1. */
void picker_add_presets (Picker *picker, const RecordKind *kind);

/* Adds a member from the preset with that option's @value. Returns as project_add_member(). */
Id project_add_chosen_preset (Project *project, const RecordKind *kind, gint64 value);

/* As in "New Flag". */
char *dup_new_member_title (const RecordKind *kind);
