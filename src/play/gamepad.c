#include "play/gamepad.h"

#include <SDL.h>

#define STICK_THRESHOLD (SDL_JOYSTICK_AXIS_MAX / 2)

struct Gamepad {
    SDL_GameController *controller; /* or NULL */
};

static const Controls button_controls[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = CONTROL_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = CONTROL_RIGHT,
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = CONTROL_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = CONTROL_DOWN,
    [SDL_CONTROLLER_BUTTON_A] = CONTROL_FIRE,
    [SDL_CONTROLLER_BUTTON_X] = CONTROL_ACTION_LEFT,
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = CONTROL_ACTION_LEFT,
    [SDL_CONTROLLER_BUTTON_B] = CONTROL_ACTION_RIGHT,
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = CONTROL_ACTION_RIGHT,
    [SDL_CONTROLLER_BUTTON_Y] = CONTROL_ACTION_LEFT | CONTROL_ACTION_RIGHT,
    [SDL_CONTROLLER_BUTTON_START] = CONTROL_START,
    [SDL_CONTROLLER_BUTTON_BACK] = CONTROL_PAUSE,
};

Gamepad *
gamepad_new (void)
{
    SDL_SetHint (SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_InitSubSystem (SDL_INIT_GAMECONTROLLER);
    return g_new0 (Gamepad, 1);
}

void
gamepad_free (Gamepad *gamepad)
{
    g_clear_pointer (&gamepad->controller, SDL_GameControllerClose);
    SDL_QuitSubSystem (SDL_INIT_GAMECONTROLLER);
    g_free (gamepad);
}

static Controls
read_axis (Gamepad *gamepad, SDL_GameControllerAxis axis, Controls negative, Controls positive)
{
    int value = SDL_GameControllerGetAxis (gamepad->controller, axis);

    if (ABS (value) < STICK_THRESHOLD)
        return 0;
    return value < 0 ? negative : positive;
}

Controls
gamepad_read (Gamepad *gamepad)
{
    Controls controls = 0;

    SDL_GameControllerUpdate ();
    SDL_FlushEvents (SDL_FIRSTEVENT, SDL_LASTEVENT);
    if (gamepad->controller && !SDL_GameControllerGetAttached (gamepad->controller))
        g_clear_pointer (&gamepad->controller, SDL_GameControllerClose);
    for (int i = 0; !gamepad->controller && i < SDL_NumJoysticks (); i++)
        gamepad->controller = SDL_GameControllerOpen (i);
    if (!gamepad->controller)
        return 0;

    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; button++)
        if (SDL_GameControllerGetButton (gamepad->controller, button))
            controls |= button_controls[button];
    return controls | read_axis (gamepad, SDL_CONTROLLER_AXIS_LEFTX, CONTROL_LEFT, CONTROL_RIGHT) |
           read_axis (gamepad, SDL_CONTROLLER_AXIS_LEFTY, CONTROL_UP, CONTROL_DOWN);
}
