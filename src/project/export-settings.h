/* The export settings that a project stores. Formats, codecs and tables are named by their keys.
 * Any string may be empty. Paths are absolute in memory, and relative in the project file. */
#pragma once

#include "project/json-io.h"

/* The last export. */
typedef struct {
    char *file;
    char *format;
    char *levels; /* see level-choice.h; empty for all */
    char *codec;
    char *table;
    guint ram_kilobytes;
    char *speed; /* of a tape: FAST_TAPE_SPEED, or empty for the ordinary one */
} LastExport;

#define FAST_TAPE_SPEED "fast"

#define STOCK_RAM_KILOBYTES 16
#define EXPANDED_RAM_KILOBYTES 32

/* The designer's own tape or cartridge, with space reserved for the levels. */
typedef struct {
    char *file; /* empty if there is none */
    guint address;
    guint room;
    char *codec;
} OwnProgram;

typedef struct {
    LastExport last;
    OwnProgram program;
} ExportSettings;

void export_settings_init (ExportSettings *settings);
void export_settings_clear (ExportSettings *settings);

/* Duplicates the strings, so that a copy made by assignment owns its own. */
void export_settings_unshare (ExportSettings *settings);

gboolean own_program_equal (const ExportSettings *a, const ExportSettings *b);
void last_export_copy (ExportSettings *to, const ExportSettings *from);

/* Sets one of the strings. NULL is empty. */
void export_setting_set (char **setting, const char *text);

/* Turn file names into absolute ones and back, for a project's file at @path. */
void export_settings_anchor (ExportSettings *settings, const char *path);
void export_settings_make_relative (ExportSettings *settings, const char *path);

/* Both use the members "export" and "program", which are left out when they are empty. */
gboolean export_settings_read_json (ExportSettings *settings, json_object *root, GError **error);
void export_settings_write_json (const ExportSettings *settings, json_object *root);
