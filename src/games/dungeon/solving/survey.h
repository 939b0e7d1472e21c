/* What reach.h needs to know of a blueprint, worked out once: each room's floor and doors, and
 * every way of spending something. */
#pragma once

#include "games/dungeon/blueprint/blueprint.h"

#define NO_MOVE G_MAXUINT
#define ENDLESSLY G_MAXUINT8

typedef enum {
    MOVE_LOCK,  /* `what` is the side */
    MOVE_RULE,  /* `what` is the rule's place in the room's script */
    MOVE_SHOT,  /* `what` is the weapon's supply. One shot is taken to do for the whole room */
    MOVE_WASTE, /* of all the ammunition that the hero has */
} MoveKind;

/* A choice that a player may come to regret. It costs nothing if it only needs something that he
 * could spend elsewhere first. */
typedef struct {
    MoveKind kind;
    guint room;
    guint what;
    guint supply;
    guint cost;
    gboolean may_repeat;
    guint sure_times; /* how often a player can certainly make it, or ENDLESSLY */
} Move;

typedef struct {
    /* The cells that no flag changes. Bushes and blocks count as floor. */
    CellSet floor;
    CellSet water;
    CellSet walls; /* which stop shots */
    CellSet doors;

    guint first_rule; /* among those of all the rooms */
    guint first_move;
    CellSet *arrivals; /* by side and place, as far as they have been asked for */
} RoomSurvey;

typedef struct {
    Blueprint *blueprint;
    guint start; /* a room */
    guint start_cell;
    RoomSurvey *rooms;
    GArray *moves;                /* of Move, in order of room */
    GArray *moves_of_rules;       /* of guint */
    guint kept[N_SUPPLIES];       /* the most of each that must be had without being spent */
    guint most_asked[N_SUPPLIES]; /* by any one rule; at least 1 */
} Survey;

/* Borrows @project. */
Survey *survey_new (const Project *project);
void survey_free (Survey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Survey, survey_free)

const Move *survey_move (const Survey *survey, guint index);
const Rule *survey_rule_of_move (const Survey *survey, const Move *move);

/* The move of that kind in @room, or NO_MOVE. */
guint survey_find_move (const Survey *survey, guint room, MoveKind kind, guint what);

/* The cells of @room where the hero may arrive, having left by a door at @place along @leaving. */
CellSet survey_find_arrivals (const Survey *survey, guint room, Side leaving, guint place);

/* Whether any boss or trigger wins the game. */
gboolean room_has_ending (const RoomPlan *room);
gboolean survey_has_ending (const Survey *survey);

/* Whether @rule can have its effects just once. */
gboolean rule_is_once (const Blueprint *blueprint, const Rule *rule);

/* Whether @rule does more than talk. */
gboolean rule_has_effects (const Rule *rule);
