/* The inside of a Soundtrack, for the files of this folder. */
#pragma once

#include "project/soundtrack.h"

#define MAX_GIVEN_TUNES 16384

typedef struct {
    TunePlace place;
    Id tune;
} GivenTune;

struct Soundtrack {
    GPtrArray *tunes; /* of Tune, each an atomic GRcBox */
    GArray *given;    /* of GivenTune, by owner and then by occasion */
    GArray *effects;  /* of SoundEffect, one for each event */
};

/* With no tunes, and silent effects. */
Soundtrack *soundtrack_new (const Schema *schema);
Soundtrack *soundtrack_copy (const Soundtrack *soundtrack);
Soundtrack *soundtrack_ref (const Soundtrack *soundtrack);
void soundtrack_unref (Soundtrack *soundtrack);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Soundtrack, soundtrack_unref)

gboolean soundtrack_equal (const Soundtrack *a, const Soundtrack *b);
gboolean soundtrack_tunes_equal (const Soundtrack *a, const Soundtrack *b); /* and their places */

/* The index of the tune with @id, or -1. */
int soundtrack_find_tune (const Soundtrack *soundtrack, Id id);
void soundtrack_append_tune (Soundtrack *soundtrack, const Tune *tune);
void soundtrack_give_tune (Soundtrack *soundtrack, TunePlace place, Id tune);

/* The game's own, which lasts as long as the program. */
const Soundtrack *schema_default_soundtrack (const Schema *schema);
