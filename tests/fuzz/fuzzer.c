/* libFuzzer's entry points. FUZZ_TARGET names the target; without it, they are listed. It stops
 * after FUZZ_SECONDS. libFuzzer's own limits are by the clock, which on a busy machine says little,
 * so these are in CPU time. */
#include "fuzz/targets.h"

#include <signal.h>
#include <stdlib.h>
#include <time.h>

#define HANG_SECONDS 10

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);

static const char *target;
static timer_t watchdog;

static timer_t
new_cpu_timer (int signal)
{
    struct sigevent event = { .sigev_notify = SIGEV_SIGNAL, .sigev_signo = signal };
    timer_t timer;

    g_assert_no_errno (timer_create (CLOCK_PROCESS_CPUTIME_ID, &event, &timer));
    return timer;
}

/* 0 stops it. */
static void
set_timer (timer_t timer, time_t seconds)
{
    timer_settime (timer, 0, &(struct itimerspec){ .it_value.tv_sec = seconds }, NULL);
}

int
LLVMFuzzerInitialize (int *argc, char ***argv) /* NOLINT(readability-non-const-parameter) */
{
    g_auto (GStrv) targets = fuzz_dup_targets ();
    const char *seconds = g_getenv ("FUZZ_SECONDS");

    target = g_getenv ("FUZZ_TARGET");
    if (!target || !g_strv_contains ((const char *const *) targets, target)) {
        for (char **name = targets; *name; name++)
            g_print ("%s\n", *name);
        exit (target ? EXIT_FAILURE : EXIT_SUCCESS);
    }
    g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);

    /* libFuzzer takes the first as a crash, and the second as a request to finish. */
    watchdog = new_cpu_timer (SIGABRT);
    if (seconds)
        set_timer (new_cpu_timer (SIGUSR1), g_ascii_strtoll (seconds, NULL, 10));
    return 0;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
    g_autoptr (GBytes) input = g_bytes_new_static (data, size);

    set_timer (watchdog, HANG_SECONDS);
    fuzz_run (target, input);
    set_timer (watchdog, 0);
    return 0;
}
