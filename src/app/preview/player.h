/* Plays a game in a PictureView, from the keyboard and a gamepad, with sound. While it is paused,
 * or another window has the keyboard, it does no work at all. */
#pragma once

#include "app/parts/picture-view.h"
#include "play/session.h"

typedef struct {
    gboolean paused;
    gboolean slow;
    gboolean muted;
} PlayOptions;

typedef struct Player Player;

/* Takes ownership of @session, and grabs the focus. Free the player before @view is destroyed.
 * @moved is called after each new picture, and may free the player. */
Player *player_new (PictureView *view, Session *session, PlayOptions options,
                    void (*moved) (gpointer data), gpointer data);
void player_free (Player *player);

const Session *player_session (const Player *player);
void player_set_options (Player *player, PlayOptions options);

/* Runs one frame, with the keys that are held. */
void player_step (Player *player);
