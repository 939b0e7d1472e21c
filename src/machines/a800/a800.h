/* An Atari 400, 800, XL or XE with 48K, no BASIC, and a joystick in the first socket. */
#pragma once

#include "machines/machine.h"

extern const Machine a800_machine;
