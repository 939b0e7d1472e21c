#include "games/dungeon/dungeon.h"

/* clang-format off */
const char *const dungeon_phrases[] = {
    /* The title */
    "By", "Press 0 to play", "Press Start",
    /* The controls */
    "Walk", "Sword", "Use item", "Next item", "Item/Password",
    "Pause", "or", "Space", "Give up",
    "Stick", "Button", "Lower button", "Top button", "Keypad *", "Keypad #", "Music on/off", "Reset", "Give up a life",
    /* Setting a ZX81 up */
    "Choose keys", "Left", "Right", "Up", "Down", "Is this always readable?",
    /* During play */
    "Keys", "Lives", "Get ready", "Paused",
    /* An adventure */
    "Yes", "No", "You got", "Buy", "£", "Not enough", "You have enough", "Locked",
    "Password", "Wrong password",
    /* The end */
    "Victory!", "Well done!", "Game over", "Slain",
    NULL
};
/* clang-format on */
