/* Someone playing an emulated game, or watching one. The caller supplies the clock. */
#pragma once

#include "play/held-controls.h"
#include "play/rewind.h"
#include "play/trail.h"

/* After a longer stall the game goes on from where it was, rather than racing to catch up. */
#define SESSION_MAX_CATCH_UP_SECONDS 0.1
#define SESSION_REWIND_SPEED 3

typedef void (*SoundFunc) (gpointer data, const gint16 *samples, gsize n_samples);

/* What is rewound along with the machine. All but n_frames are used only in a trial. */
typedef struct {
    guint n_frames;
    guint n_ticks;
    guint trail_length;
    guint lives;          /* at the last tick */
    guint ended_frame;    /* when the last life ended */
    Waypoint place;       /* the player's, once there has been a tick */
    gboolean under_way;   /* this life is past its first move */
    gboolean is_ticking;  /* this life has had a tick, and has not ended */
    gboolean is_new_life; /* this life has had no tick, and was not resumed */
} Progress;

typedef struct {
    Emulator *emulator;
    HeldControls keyboard;
    gboolean has_whole_keyboard; /* for a game that may use any of its machine's keys */
    gboolean keeps_controls;     /* but a key that is a control is still that control */
    Controls gamepad;
    gboolean is_rewinding;
    SoundFunc play_sound; /* given each frame's sound; may be NULL */
    gpointer sound_data;
    double seconds_owed;
    Rewind *rewind;
    Progress progress;

    Project *project; /* NULL unless a single level is being tried */
    guint level;
    Playlist *levels; /* that the machine holds */
    Trial trial;
    Trail *trail;  /* borrowed, or NULL */
    Route *script; /* played in place of the controls, or NULL */
} Session;

/* Takes @emulator. */
Session *session_new (Emulator *emulator);
void session_free (Session *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Session, session_free)

/* For an emulator that came from trial_boot(), so that each life begins at the trial's start. */
void session_follow_trial (Session *session, const Trial *trial, const Project *project,
                           guint level);

/* After session_follow_trial(), call one of these to add each tick to @trail or to play @route. */
void session_record (Session *session, Trail *trail);
void session_play_route (Session *session, const Route *route);

/* Whether that route has been played, and its end has been on show for a moment. */
gboolean session_is_over (const Session *session);

/* Replaces @trial's run with this session's, or with none if no life is under way. */
void session_keep_run (const Session *session, Trial *trial);

void session_run_frame (Session *session);

/* Goes back by up to REWIND_FRAMES_APART frames. */
void session_rewind (Session *session);

/* Runs or rewinds the frames that are due now that @seconds more have passed. Returns how many. */
guint session_advance (Session *session, double seconds);
