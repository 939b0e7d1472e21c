/* Runs a cartridge in atari800's library, which has no window, and prints the CPU time at the start
 * of each frame. emulators.py links this with the libatari800.a that it is given.
 *
 * Usage: atari800-driver KEYS OPTION..., where KEYS has a letter for each frame: S for Start, L or
 * R for the stick, or a dot. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    KEY_START = 0x39,
    STICK_LEFT = 4,
    STICK_RIGHT = 8,
};

/* The library's input_template_t */
typedef struct {
    unsigned char character, key_code, other_keys[6], stick, other_inputs[11];
} Input;

int libatari800_init (int argc, char **argv);
int libatari800_next_frame (Input *input);

int
main (int argc, char **argv)
{
    if (argc < 3 || !libatari800_init (argc - 2, argv + 2))
        return EXIT_FAILURE;
    for (int frame = 0; argv[1][frame]; frame++) {
        char key = argv[1][frame];
        Input input = {
            .key_code = key == 'S' ? KEY_START : 0,
            .stick = (key == 'L' ? STICK_LEFT : 0) | (key == 'R' ? STICK_RIGHT : 0),
        };

        if (frame % 100 == 0)
            printf ("clock %d %f\n", frame, (double) clock () / CLOCKS_PER_SEC);
        libatari800_next_frame (&input);
    }
    return EXIT_SUCCESS;
}
