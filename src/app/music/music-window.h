/* The window for a project's tunes and sound effects. */
#pragma once

#include "app/window/companion-window.h"

G_DECLARE_FINAL_TYPE (MusicWindow, music_window, TILESPOOL, MUSIC_WINDOW, CompanionWindow)

void music_window_present (MainWindow *parent);
