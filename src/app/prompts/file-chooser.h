/* Asks the user for a file. @parent is any widget in the window. A callback gets @data. */
#pragma once

#include "app/prompts/dialogs.h"
#include "formats/format.h"

typedef struct {
    const char *title;
    const char *filter_name;
    const char *const *extensions; /* NULL-terminated; a new file gets the first */
    const char *beside;            /* a file whose folder to start in, or NULL */
    const char *new_stem;          /* to write a file: the name to offer. NULL to read one */
    const Format *format;          /* of a file to export, or NULL */
} FileRequest;

/* To write a file, @chosen gets a name that suits it and that the user has agreed to replace. */
void file_chooser_show (gpointer parent, const FileRequest *request, TextFunc chosen,
                        gpointer data);

typedef void (*PathsFunc) (gpointer data, const char *const *paths);

/* A sandbox's file portal hides the tilesets and pictures beside a map. If that has happened to one
 * of @paths, this asks for its folder. Calls @found with the best names that there are, unless the
 * window closes first, and then frees @data with @free_data. */
void file_chooser_reach_neighbours (gpointer parent, const char *const *paths, PathsFunc found,
                                    gpointer data, GDestroyNotify free_data);
