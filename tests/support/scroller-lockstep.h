/* The machines that are held to the scroller's rulebook. */
#pragma once

#include "support/lockstep.h"

/* Adds @test once for each, and gives it that Rig. */
void scroller_lockstep_add_test (const char *name, GTestDataFunc test);

/* The same for a test whose games need the deep builds. */
void scroller_lockstep_add_deep_test (const char *name, GTestDataFunc test);
