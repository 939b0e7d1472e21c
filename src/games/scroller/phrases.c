#include "games/scroller/scroller.h"

/* clang-format off */
const char *const scroller_phrases[] = {
    /* The title */
    "By", "Press 0 to play", "Press Start",
    /* The controls */
    "Fly", "Fire", "Bomb", "Pause", "or", "Space", "Give up",
    "Stick", "Button", "Lower button", "Top button", "Reset", "Give up a life",
    /* Setting a ZX81 up */
    "Choose keys", "Left", "Right", "Up", "Down", "Is this always readable?",
    /* During play */
    "Score", "Lives", "Stage", "Get ready", "Paused", "Stage clear",
    /* The end */
    "Game over", "Well done!",
    /* The high-score table */
    "Hi-scores", "Enter your initials",
    NULL
};
/* clang-format on */
