/* The emulators on any image or firmware. Few inputs are those, so the first choice is whether the
 * file is an image as it stands (0), code to put in one (1), or code for the firmware (2). */
#pragma once

#include "fuzz/input.h"

void fuzz_zx81 (Input *input);
void fuzz_a5200 (Input *input);
void fuzz_xex (Input *input);
