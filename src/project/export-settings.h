/* The export settings that a project stores. Formats, codecs and tables are named by their keys.
 * Any string may be empty. Paths are absolute in memory, and relative in the project file. */
#pragma once

#include "project/json-io.h"

/* The choices that make an export. */
typedef struct {
    char *file;
    char *format;
    char *levels; /* see level-choice.h; empty for all */
    char *codec;
    char *table;
    char *prefix;
    guint ram_kilobytes;
    char *speed; /* of a tape: FAST_TAPE_SPEED, or empty for the ordinary one */

    /* Only a named export has these. */
    char *name;
    char *machine; /* whose art a picture shows */
} ExportRecipe;

#define FAST_TAPE_SPEED "fast"

#define STOCK_RAM_KILOBYTES 16
#define EXPANDED_RAM_KILOBYTES 32

/* The designer's own tape or cartridge, with space reserved for the levels. That space is at the
 * address, or else at the label, or else where a marker in the program says. */
typedef struct {
    char *file; /* empty if there is none */
    char *symbols;
    char *label;
    guint address;
    guint room; /* 0 if the label or the marker tells */
    char *codec;
} OwnProgram;

#define MOST_OWN_PROGRAMS 2 /* one for each machine */

typedef struct {
    ExportRecipe last;
    GArray *named; /* of ExportRecipe */
    OwnProgram programs[MOST_OWN_PROGRAMS];
} ExportSettings;

void export_settings_init (ExportSettings *settings);
void export_settings_clear (ExportSettings *settings);

/* Duplicates the strings, so that a copy made by assignment owns its own. */
void export_settings_unshare (ExportSettings *settings);

/* The last export is not compared. */
gboolean export_settings_equal (const ExportSettings *a, const ExportSettings *b);
void last_export_copy (ExportSettings *to, const ExportSettings *from);

const ExportRecipe *named_export (const ExportSettings *settings, guint index);

/* The index of the export called @name, or -1. */
int named_export_find (const ExportSettings *settings, const char *name);

/* Copies @recipe, whose strings may be NULL. It replaces any export with its name or its file. */
void named_export_keep (ExportSettings *settings, const ExportRecipe *recipe);

/* Copies @from, whose strings may be NULL. */
void own_program_assign (OwnProgram *program, const OwnProgram *from);

/* Sets one of the strings. NULL is empty. */
void export_setting_set (char **setting, const char *text);

/* Turn file names into absolute ones and back, for a project's file at @path. */
void export_settings_anchor (ExportSettings *settings, const char *path);
void export_settings_make_relative (ExportSettings *settings, const char *path);

/* Both use the members "export", "exports" and "program", which are left out when empty. */
gboolean export_settings_read_json (ExportSettings *settings, json_object *root, GError **error);
void export_settings_write_json (const ExportSettings *settings, json_object *root);
