/* A made-up kind of game: a scroller with signs, stairs and a collection of flags. */
#pragma once

#include "project/project.h"
#include "project/records.h"

enum {
    SIGN_SAYS,
    SIGN_SIZE,
    SIGN_VOICE,
    SIGN_ONLY_IF,
};

enum {
    STAIRS_TO_LEVEL,
    STAIRS_TO_SIGN,
};

extern const RecordKind story_flags, story_sign, story_stairs;

const Schema *story_schema (void);

/* Both add a record and return it. */
Record *story_place (Project *project, guint level, const RecordKind *kind, Cell cell);
Record *story_add_flag (Project *project, const char *name);

Project *story_parse (GBytes *bytes, GError **error);
