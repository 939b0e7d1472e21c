/* What must hold between any two ticks of the runner's rulebook. */
#pragma once

/* Of this thread's `runner`. */
void runner_assert_invariants (void);
