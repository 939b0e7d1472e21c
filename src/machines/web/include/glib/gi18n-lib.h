/* A page shows none of the emulators' messages. */
#pragma once

#define _(text) ((void) sizeof (text), "")
#define N_(text) ""
#define ngettext(one, many, count) ""
