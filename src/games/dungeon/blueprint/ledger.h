/* Numbers an adventure's items and flags. Most flags are not the designer's: each chest, gate or
 * trigger that must remember something gets one of its own. */
#pragma once

#include "games/dungeon/adventure/things.h"
#include "games/dungeon/rules.h"

/* A supply is something that the hero has a count of: an index of `carried`, or his keys. */
#define SUPPLY_KEYS QUEST_MAX_ITEMS
#define N_SUPPLIES (SUPPLY_KEYS + 1)
#define NO_SUPPLY N_SUPPLIES

typedef struct {
    const Record *record;
    Effect effect;
    guint supply;
    guint most;
    guint number; /* as `chosen`, or 0 if it cannot be chosen */
} Item;

typedef struct {
    const Item *item;
    guint amount;
    guint monster; /* its type */
    guint percent;
    guint8 pickup; /* as one of a room's items */
    int tile;      /* its place in every bank, or -1 if it is one of the rulebook's own items */
} Drop;

#define NO_FLAG G_MAXUINT

typedef enum {
    ROLE_STATE, /* open, on, taken or done */
    ROLE_SHOWN,
    ROLE_GONE,
    ROLE_CARD,  /* these two belong to a level */
    ROLE_CRACK, /* plus a cell */
} Role;

typedef struct {
    Id id;
    guint role;
    gboolean is_cleared; /* by some rule */
} Flag;

/* What a control or a trigger does to the thing that it points at. */
typedef enum {
    VERB_OPEN_OR_REVEAL,
    VERB_OPEN_OR_REMOVE,
    VERB_SPAWN
} Verb;

typedef struct {
    GHashTable *records; /* by id */
    GHashTable *levels;  /* the index, plus 1, of each placed record's level */
    GArray *items;       /* of Item, in the collection's order */
    GArray *drops;       /* of Drop */
    GArray *flags;       /* of Flag */
    GHashTable *flag_numbers;
    const Item *supplies[N_SUPPLIES]; /* NULL where there is none */
    const Item *money;
    guint n_usable;
    guint n_drop_tiles;
} Ledger;

/* Borrows @project. If that is NULL, the ledger is empty. */
Ledger *ledger_new (const Project *project);
void ledger_free (Ledger *ledger);

/* What a reference of @record holds. NULL if it is empty, broken or not needed. */
const Record *ledger_follow (const Ledger *ledger, const Record *record, guint property);
const Item *ledger_follow_to_item (const Ledger *ledger, const Record *record, guint property);

const Record *ledger_find_record (const Ledger *ledger, Id id);
guint ledger_find_level (const Ledger *ledger, const Record *thing);

/* How many of the items that the hero can carry have @effect. */
guint ledger_count_effect (const Ledger *ledger, Effect effect);

/* The item that each use of @weapon spends one of, or NULL. */
const Item *ledger_find_ammunition (const Ledger *ledger, const Item *weapon);

/* The first returns NO_FLAG if there is none, and the second adds it. */
guint ledger_find_flag (const Ledger *ledger, Id id, guint role);
guint ledger_get_flag (Ledger *ledger, Id id, guint role);
Flag *ledger_flag (const Ledger *ledger, guint number);

/* The designer's flag that a reference holds, or NO_FLAG. */
guint ledger_follow_to_flag (Ledger *ledger, const Record *record, guint property);

/* The flag for @thing being open, on, taken or done. */
guint ledger_get_state (Ledger *ledger, const Record *thing);

/* The flag that does @verb to what a reference holds, or NO_FLAG. */
guint ledger_get_cause (Ledger *ledger, const Record *record, guint property, Verb verb);

guint supply_variable (guint supply);
guint supply_of_variable (guint variable); /* or NO_SUPPLY */

/* The cause that the item's shot is, or 0 if it has none. */
guint8 item_shot (const Item *item);

/* ITEM_KEY, ITEM_HEART or ITEM_CONTAINER, for an item with such an effect. */
guint8 item_as_pickup (const Item *item);

/* As the game shows it, which does not depend on the editor's language. */
const char *item_name (const Item *item);
