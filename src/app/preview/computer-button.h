/* Switches between the 5200 and an Atari computer. Hidden while another machine is chosen. */
#pragma once

#include "app/editor/pane.h"

G_DECLARE_FINAL_TYPE (ComputerButton, computer_button, TILESPOOL, COMPUTER_BUTTON, Pane)
