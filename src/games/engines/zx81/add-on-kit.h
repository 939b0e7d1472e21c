/* What the linker needs to know about a ZX81 engine to give its tape support for add-ons. */
#pragma once

#include "games/engines/engine.h"
#include "games/engines/zx81/looks.h"

/* In the order of machines/zx81/add-ons/add-ons.asm. They follow the engine's other parts. */
typedef enum {
    KIT_SETUP,
    KIT_KEYS,
    KIT_JOYSTICK,
    KIT_CHARACTERS,
    KIT_SOUND,
    KIT_LEVEL_TUNES,
    N_KIT_PARTS
} KitPartId;

/* The addresses that it was assembled at. Its hooks follow its code. */
typedef struct {
    guint16 start;
    guint16 hooks;
    guint16 end;
} KitPart;

#define KIT_MAX_SCREENS 2

struct AddOnKit {
    KitPart parts[N_KIT_PARTS];
    guint16 settings;
    guint16 first_page; /* these three are 0 if the game uses the tape's own display file */
    guint16 second_page;
    guint16 glyph_animator; /* the end of the `characters` part's code */
    const char *actions[2]; /* the phrases for CONTROL_ACTION_LEFT and RIGHT, or NULL */
    gboolean (*has_second_action) (const Project *project); /* NULL if every game has */

    /* Words that point to the game's own packed screens, where it has any. */
    guint16 screens[KIT_MAX_SCREENS];

    /* @program is linked, with its levels. */
    void (*list_looks) (const Project *project, const EngineOptions *options, GByteArray *program,
                        Looks *looks);
};

/* clang-format off */
#define KIT_PART(symbol) { symbol##_START, symbol##_HOOKS, symbol##_END }
#define ADD_ON_KIT(prefix) \
    .parts = { KIT_PART (prefix##_SETUP), KIT_PART (prefix##_KEYS), KIT_PART (prefix##_JOYSTICK), \
               KIT_PART (prefix##_CHARACTERS), KIT_PART (prefix##_AY), \
               KIT_PART (prefix##_LEVEL_TUNES) }, \
    .settings = prefix##_SETTINGS
#define ADD_ON_KIT_PAGES(prefix) .first_page = prefix##_FIRST_PAGE, .second_page = prefix##_SECOND_PAGE, \
    .glyph_animator = prefix##_GLYPH_ANIMATOR
/* clang-format on */
