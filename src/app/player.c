#include "app/player.h"

#include "play/gamepad.h"
#include "play/session.h"
#include "play/sound-output.h"

struct Player {
    GtkWidget *view;
    Session *session;
    Gamepad *gamepad;
    SoundOutput *sound;
    GtkEventController *keys;
    guint tick_id;
    gint64 last_tick_us;
};

static const struct {
    guint keyval;
    Controls controls;
} key_controls[] = {
    { GDK_KEY_Left, CONTROL_LEFT },      { GDK_KEY_Right, CONTROL_RIGHT },
    { GDK_KEY_Up, CONTROL_UP },          { GDK_KEY_Down, CONTROL_DOWN },
    { GDK_KEY_z, CONTROL_ACTION_LEFT },  { GDK_KEY_x, CONTROL_ACTION_RIGHT },
    { GDK_KEY_space, CONTROL_FIRE },     { GDK_KEY_Return, CONTROL_START },
    { GDK_KEY_KP_Enter, CONTROL_START }, { GDK_KEY_p, CONTROL_PAUSE },
    { GDK_KEY_r, CONTROL_GIVE_UP },
};

static gboolean
key_pressed_cb (Player *player, guint keyval, guint keycode, GdkModifierType modifiers)
{
    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return GDK_EVENT_PROPAGATE;
    for (guint i = 0; i < G_N_ELEMENTS (key_controls); i++) {
        if (key_controls[i].keyval == gdk_keyval_to_lower (keyval)) {
            held_controls_press (&player->session->keyboard, keycode, key_controls[i].controls);
            return GDK_EVENT_STOP;
        }
    }
    return GDK_EVENT_PROPAGATE;
}

static void
key_released_cb (Player *player, guint keyval, guint keycode)
{
    held_controls_release (&player->session->keyboard, keycode);
}

static gboolean
tick_cb (GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
    Player *player = data;
    gint64 now_us = gdk_frame_clock_get_frame_time (clock);
    gint64 elapsed_us = player->last_tick_us ? now_us - player->last_tick_us : 0;

    /* Releases go elsewhere once the focus has, so a key would stay down for ever. */
    if (!gtk_widget_is_focus (view) ||
        !gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (view))))
        held_controls_release_all (&player->session->keyboard);
    player->last_tick_us = now_us;
    player->session->gamepad = gamepad_read (player->gamepad);
    if (session_advance (player->session, (double) elapsed_us / G_USEC_PER_SEC) > 0)
        picture_view_show (TILESPOOL_PICTURE_VIEW (view), player->session->emulator);
    return G_SOURCE_CONTINUE;
}

Player *
player_new (PictureView *view, Emulator *emulator)
{
    Player *player = g_new0 (Player, 1);

    player->view = GTK_WIDGET (view);
    player->gamepad = gamepad_new ();
    player->sound = sound_output_new ();
    player->session = session_new (emulator);
    player->session->play_sound = sound_output_play;
    player->session->sound_data = player->sound;

    player->keys = gtk_event_controller_key_new ();
    g_signal_connect_swapped (player->keys, "key-pressed", G_CALLBACK (key_pressed_cb), player);
    g_signal_connect_swapped (player->keys, "key-released", G_CALLBACK (key_released_cb), player);
    gtk_widget_add_controller (player->view, player->keys);
    player->tick_id = gtk_widget_add_tick_callback (player->view, tick_cb, player, NULL);
    gtk_widget_grab_focus (player->view);
    return player;
}

void
player_free (Player *player)
{
    gtk_widget_remove_tick_callback (player->view, player->tick_id);
    gtk_widget_remove_controller (player->view, player->keys);
    session_free (player->session);
    sound_output_free (player->sound);
    gamepad_free (player->gamepad);
    g_free (player);
}
