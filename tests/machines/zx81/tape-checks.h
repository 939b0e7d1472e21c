/* Assertions that the tests of ordinary and fast tapes share. */
#pragma once

#include <glib.h>

void assert_reads (GBytes *(*read) (GBytes *, GError **), GBytes *file, GBytes *program);

/* @complaint is a part of the expected error, or NULL if the tape should load. */
void assert_verifies (GBytes *wav, GBytes *program, GBytes *firmware, const char *complaint);
