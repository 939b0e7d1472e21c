#include "games/runner/runner.h"

/* clang-format off */
const char *const runner_phrases[] = {
    /* The title */
    "By", "Press 0 to play", "Press Start",
    /* The ZX81's keys */
    "Move", "Dig", "or", "Pause", "Give up",
    /* The 5200's controls */
    "Stick", "Run and climb", "Lower button", "Dig left", "Top button", "Dig right",
    "Reset", "Give up a life",
    /* An Atari computer's */
    "Button", "Dig left/right",
    /* Setting a ZX81 up */
    "Choose keys", "Left", "Right", "Up", "Down", "Is this always readable?",
    /* During play */
    "Score", "Lives", "Level", "Get ready", "Move to start", "Paused",
    /* The end */
    "Game over", "Well done!", "You made it!",
    /* The high-score table */
    "Hi-scores", "Enter your initials",
    NULL
};
/* clang-format on */
