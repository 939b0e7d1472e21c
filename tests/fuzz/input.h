/* What a target is given: a line of choices and then a file, after which each line such as
 * "==> name <==" starts another file beside it.
 *
 * While an Input exists, those are the only files that the program can read. */
#pragma once

#include <glib.h>

#define INPUT_FOLDER "/fuzz/"

typedef struct {
    GBytes *choices;
    guint n_chosen;
    GBytes *first;
    GPtrArray *other_paths;
    GHashTable *files; /* GBytes by path */
} Input;

Input *input_new (GBytes *bytes);
void input_free (Input *input);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Input, input_free)

/* The next choice, below @count. Each is a byte that counts from '0', and is 0 if it is missing. */
guint input_choose (Input *input, guint count);

/* Puts a file in the folder, and returns its path. One that starts as a PNG file does is given
 * right checksums and has its IDAT chunks deflated, since no fuzzer gets past those. */
const char *input_add_file (Input *input, const char *name, GBytes *bytes);
