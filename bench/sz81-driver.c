/* Preloaded into sz81, in front of SDL 1.2. It runs the emulator flat out, presses its keys, and
 * prints the CPU time used so far, less that of copying finished pictures to the window.
 *
 * $SZ81_KEYS has a letter for each frame: the key that is down, or a dot. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum {
    SURFACE_MUST_BE_LOCKED = 4, /* SDL_ASYNCBLIT */
    EVENT_KEY_DOWN = 2,
    EVENT_KEY_UP = 3,
    NO_KEY = '.',
};

typedef uint32_t (*Timer) (uint32_t interval, void *data);

/* The start of an SDL_KeyboardEvent */
typedef struct {
    uint8_t type, device, is_down, unused, scan_code;
    int key, modifiers;
} KeyEvent;

uint32_t *SDL_SetVideoMode (int width, int height, int depth, uint32_t flags);
void *SDL_AddTimer (uint32_t interval, Timer callback, void *data);
void SDL_Delay (uint32_t milliseconds);
int SDL_LockSurface (void *surface);
void SDL_UnlockSurface (void *surface);
int SDL_Flip (void *surface);
int SDL_PollEvent (KeyEvent *event);

static _Thread_local Timer timer;
static int frame;
static double copy_start, copy_seconds;

static double
cpu_seconds (void)
{
    return (double) clock () / CLOCKS_PER_SEC;
}

/* A surface starts with its flags. This one makes sz81 lock it just before each copy. */
uint32_t *
SDL_SetVideoMode (int width, int height, int depth, uint32_t flags)
{
    uint32_t *(*set_mode) (int, int, int, uint32_t) = dlsym (RTLD_NEXT, "SDL_SetVideoMode");
    uint32_t *surface = set_mode (width, height, depth, flags);

    *surface |= SURFACE_MUST_BE_LOCKED;
    return surface;
}

void *
SDL_AddTimer (uint32_t interval, Timer callback, void *data)
{
    timer = callback;
    return &timer;
}

/* sz81 waits for its timer here. So does a thread of SDL's, which must really sleep. */
void
SDL_Delay (uint32_t milliseconds)
{
    if (timer)
        timer (milliseconds, NULL);
    else
        usleep (1000 * milliseconds);
}

int
SDL_LockSurface (void *surface)
{
    if (copy_start == 0)
        copy_start = cpu_seconds ();
    return 0;
}

void
SDL_UnlockSurface (void *surface)
{
}

int
SDL_Flip (void *surface)
{
    if (copy_start != 0)
        copy_seconds += cpu_seconds () - copy_start;
    copy_start = 0;
    if (frame % 100 == 0)
        printf ("clock %d %f\n", frame, cpu_seconds () - copy_seconds);
    frame++;
    return 0;
}

int
SDL_PollEvent (KeyEvent *event)
{
    static const char *keys;
    static char held = NO_KEY;

    if (!keys)
        keys = getenv ("SZ81_KEYS");
    if (!keys || !keys[frame]) {
        fflush (stdout);
        _Exit (EXIT_SUCCESS);
    }
    if (held == keys[frame])
        return 0;
    if (held == NO_KEY)
        *event = (KeyEvent){ EVENT_KEY_DOWN, .is_down = 1, .key = held = keys[frame] };
    else
        *event = (KeyEvent){ EVENT_KEY_UP, .key = held };
    if (!event->is_down)
        held = NO_KEY;
    return 1;
}
