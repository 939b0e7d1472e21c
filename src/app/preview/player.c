#include "app/preview/player.h"

#include "play/gamepad.h"
#include "play/sound-output.h"

#define SLOW_MOTION_RATE 0.25
#define LONGEST_BUSY_US (G_USEC_PER_SEC / 4)
#define REWIND_KEY GDK_KEY_BackSpace

struct Player {
    GtkWidget *view;
    GtkWindow *window;
    Session *session;
    PlayOptions options;
    gboolean window_left;
    Gamepad *gamepad;
    SoundOutput *sound; /* NULL while nothing is to be heard */
    GtkEventController *keys;
    GtkEventController *focus;
    guint tick_id; /* 0 while the game is not running */
    gint64 last_tick_us;
    guint idle_id; /* 0 if the main loop has been idle since the last frame */
    gint64 busy_since_us;
    void (*moved) (gpointer data);
    gpointer data;
};

static const struct {
    guint keyval;
    Controls controls;
} key_controls[] = {
    { GDK_KEY_Left, CONTROL_LEFT },      { GDK_KEY_Right, CONTROL_RIGHT },
    { GDK_KEY_Up, CONTROL_UP },          { GDK_KEY_Down, CONTROL_DOWN },
    { GDK_KEY_z, CONTROL_ACTION_LEFT },  { GDK_KEY_x, CONTROL_ACTION_RIGHT },
    { GDK_KEY_space, CONTROL_FIRE },     { GDK_KEY_Return, CONTROL_START },
    { GDK_KEY_KP_Enter, CONTROL_START }, { GDK_KEY_h, CONTROL_PAUSE },
    { GDK_KEY_r, CONTROL_GIVE_UP },      { GDK_KEY_c, CONTROL_ACTION_LEFT | CONTROL_ACTION_RIGHT },
};

/* The keys that GDK and the machines name differently. */
static const struct {
    guint keyval;
    const char *name;
} key_names[] = {
    { GDK_KEY_Return, "ENTER" },   { GDK_KEY_KP_Enter, "ENTER" }, { GDK_KEY_Shift_L, "SHIFT" },
    { GDK_KEY_Shift_R, "SHIFT" },  { GDK_KEY_asterisk, "STAR" },  { GDK_KEY_numbersign, "HASH" },
    { GDK_KEY_Tab, "FIRE" },       { GDK_KEY_Home, "START" },     { GDK_KEY_Page_Down, "SELECT" },
    { GDK_KEY_Page_Up, "OPTION" },
};

static MachineKeys
find_key_by_symbol (const Machine *machine, guint keyval)
{
    for (guint i = 0; i < G_N_ELEMENTS (key_names); i++)
        if (key_names[i].keyval == keyval)
            return machine_find_key (machine, key_names[i].name);
    /* Other keys, such as Left and Right, have the same name in GDK as on the machine. */
    return gdk_keyval_name (keyval) ? machine_find_key (machine, gdk_keyval_name (keyval)) : 0;
}

/* Tries the key's symbol, then its unshifted symbol, since the ZX81 has a Shift key of its own. */
static MachineKeys
find_machine_key (const Player *player, guint keyval, guint keycode)
{
    const Machine *machine = player->session->emulator->machine;
    MachineKeys key = find_key_by_symbol (machine, keyval);

    if (!key && gdk_display_translate_key (gtk_widget_get_display (player->view), keycode, 0, 0,
                                           &keyval, NULL, NULL, NULL))
        key = find_key_by_symbol (machine, keyval);
    return key;
}

static Controls
find_controls (guint keyval)
{
    for (guint i = 0; i < G_N_ELEMENTS (key_controls); i++)
        if (key_controls[i].keyval == gdk_keyval_to_lower (keyval))
            return key_controls[i].controls;
    return CONTROL_NONE;
}

static void
show_picture (Player *player)
{
    picture_view_show (TILESPOOL_PICTURE_VIEW (player->view), player->session->emulator);
    player->moved (player->data);
}

static void
idle_cb (gpointer player)
{
    ((Player *) player)->idle_id = 0;
}

/* Frames that follow each other with no gap would starve GTK's idle work, such as registering with
 * a screen reader. So a slow computer skips one now and then. */
static gboolean
must_give_way (Player *player, gint64 now_us)
{
    if (!player->idle_id) {
        player->idle_id = g_idle_add_once (idle_cb, player);
        player->busy_since_us = now_us;
    }
    return now_us - player->busy_since_us > LONGEST_BUSY_US;
}

static gboolean
tick_cb (GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
    Player *player = data;
    gint64 now_us = gdk_frame_clock_get_frame_time (clock);
    gint64 elapsed_us = player->last_tick_us ? now_us - player->last_tick_us : 0;
    double rate = player->options.slow ? SLOW_MOTION_RATE : 1;

    if (must_give_way (player, now_us))
        return G_SOURCE_CONTINUE;
    player->last_tick_us = now_us;
    player->session->gamepad = gamepad_read (player->gamepad);
    if (session_advance (player->session, rate * (double) elapsed_us / G_USEC_PER_SEC) > 0)
        show_picture (player);
    return G_SOURCE_CONTINUE;
}

/* Slow motion is silent, since its sound would be choppy. */
static void
set_running (Player *player, gboolean running)
{
    if (running && !player->tick_id) {
        player->last_tick_us = 0;
        player->tick_id = gtk_widget_add_tick_callback (player->view, tick_cb, player, NULL);
    } else if (!running && player->tick_id) {
        gtk_widget_remove_tick_callback (player->view, player->tick_id);
        player->tick_id = 0;
        g_clear_handle_id (&player->idle_id, g_source_remove);
    }
    if (!running || player->options.muted || player->options.slow)
        g_clear_pointer (&player->sound, sound_output_free);
    else if (!player->sound)
        player->sound = sound_output_new ();
    player->session->play_sound = player->sound ? sound_output_play : NULL;
    player->session->sound_data = player->sound;
}

void
player_set_options (Player *player, PlayOptions options)
{
    player->options = options;
    set_running (player,
                 (!options.paused || player->session->is_rewinding) && !player->window_left);
}

void
player_step (Player *player)
{
    player->session->gamepad = gamepad_read (player->gamepad);
    session_run_frame (player->session);
    show_picture (player);
}

/* Even the briefest tap goes back a step. */
static void
set_rewinding (Player *player, gboolean rewinding)
{
    if (player->session->is_rewinding == rewinding)
        return;
    player->session->is_rewinding = rewinding;
    player->session->seconds_owed = 0;
    player_set_options (player, player->options);
    if (rewinding) {
        session_rewind (player->session);
        show_picture (player);
    }
}

static gboolean
key_pressed_cb (Player *player, guint keyval, guint keycode, GdkModifierType modifiers)
{
    MachineKeys key =
        player->session->has_whole_keyboard ? find_machine_key (player, keyval, keycode) : 0;
    Controls controls = find_controls (keyval);

    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return GDK_EVENT_PROPAGATE;
    if (keyval == REWIND_KEY) {
        set_rewinding (player, TRUE);
        return GDK_EVENT_STOP;
    }
    if (key && !(controls && player->session->keeps_controls))
        held_controls_press_machine_keys (&player->session->keyboard, keycode, key);
    else if (controls)
        held_controls_press (&player->session->keyboard, keycode, controls);
    return key || controls;
}

static void
key_released_cb (Player *player, guint keyval, guint keycode)
{
    held_controls_release (&player->session->keyboard, keycode);
    if (keyval == REWIND_KEY)
        set_rewinding (player, FALSE);
}

/* Key releases go to whatever has the focus next, so a held key would stay down for ever. */
static void
focus_left_cb (Player *player)
{
    held_controls_release_all (&player->session->keyboard);
    set_rewinding (player, FALSE);
}

static void
window_active_cb (Player *player)
{
    focus_left_cb (player);
    player->window_left = !gtk_window_is_active (player->window);
    player_set_options (player, player->options);
}

Player *
player_new (PictureView *view, Session *session, PlayOptions options, void (*moved) (gpointer data),
            gpointer data)
{
    Player *player = g_new0 (Player, 1);

    player->view = GTK_WIDGET (view);
    player->window = GTK_WINDOW (gtk_widget_get_root (player->view));
    player->session = session;
    player->moved = moved;
    player->data = data;
    player->gamepad = gamepad_new ();

    player->keys = gtk_event_controller_key_new ();
    g_signal_connect_swapped (player->keys, "key-pressed", G_CALLBACK (key_pressed_cb), player);
    g_signal_connect_swapped (player->keys, "key-released", G_CALLBACK (key_released_cb), player);
    gtk_widget_add_controller (player->view, player->keys);
    player->focus = gtk_event_controller_focus_new ();
    g_signal_connect_swapped (player->focus, "leave", G_CALLBACK (focus_left_cb), player);
    gtk_widget_add_controller (player->view, player->focus);
    g_signal_connect_swapped (player->window, "notify::is-active", G_CALLBACK (window_active_cb),
                              player);
    player_set_options (player, options);
    gtk_widget_grab_focus (player->view);
    return player;
}

void
player_free (Player *player)
{
    player->session->is_rewinding = FALSE;
    set_running (player, FALSE);
    g_signal_handlers_disconnect_by_data (player->window, player);
    gtk_widget_remove_controller (player->view, player->keys);
    gtk_widget_remove_controller (player->view, player->focus);
    session_free (player->session);
    gamepad_free (player->gamepad);
    g_free (player);
}

const Session *
player_session (const Player *player)
{
    return player->session;
}
