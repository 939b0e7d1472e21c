/* The engines' own words, such as GAME OVER, which a designer can change. They are part of the
 * exported game, so they never depend on the editor's language. */
#pragma once

#include "project/records.h"

/* The collection of changed phrases. A record's name is the phrase in English. */
extern const RecordKind wording_kind;

enum {
    WORDING_SAYS
};

/* What the project says for the English @phrase, in any letter case. */
const char *wording_say (const Project *project, const char *phrase);

/* An empty @text restores the English. */
void wording_change (Project *project, const char *phrase, const char *text);
