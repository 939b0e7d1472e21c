/* What the rest of the program knows about an emulated machine: one description each.
 *
 * An emulator's state is `state_size` bytes with no pointers in it, so a snapshot is a copy.
 * Emulators know nothing of files, clocks or sound cards. */
#pragma once

#include "machines/cpu.h"
#include "machines/load-meter.h"
#include "machines/need.h"
#include "machines/strict.h"

typedef enum {
    MACHINE_ZX81,
    MACHINE_A5200,
    MACHINE_A800,
    N_MACHINES,
} MachineId;

/* What a player can ask of any exported game. Each machine maps these onto its own keys. */
typedef enum {
    CONTROL_NONE = 0,
    CONTROL_LEFT = 1 << 0,
    CONTROL_RIGHT = 1 << 1,
    CONTROL_UP = 1 << 2,
    CONTROL_DOWN = 1 << 3,
    CONTROL_ACTION_LEFT = 1 << 4,  /* ZX81 Z; 5200 lower button */
    CONTROL_ACTION_RIGHT = 1 << 5, /* ZX81 X; 5200 top button */
    CONTROL_PAUSE = 1 << 6,        /* ZX81 H; 5200 Pause */
    CONTROL_GIVE_UP = 1 << 7,      /* ZX81 R; 5200 Reset */
    CONTROL_START = 1 << 8,        /* ZX81 0; 5200 Start */
    CONTROL_FIRE = 1 << 9,         /* ZX81 Space; 5200 lower button */
} Controls;

/* What a ZX81 may have plugged into it. */
typedef enum {
    ADD_ONS_NONE = 0,
    ADD_ON_CHROMA = 1 << 0,   /* Chroma 81 colour */
    ADD_ON_AY = 1 << 1,       /* ZON-X or ZXpand sound */
    ADD_ON_UDG = 1 << 2,      /* RAM at 2000h from which the display can take characters */
    ADD_ON_JOYSTICK = 1 << 3, /* the ZXpand's */
    ADD_ON_WRX = 1 << 4,      /* RAM from which the display can take a bitmap */
} AddOns;

#define ADD_ONS_ALL (ADD_ON_CHROMA | ADD_ON_AY | ADD_ON_UDG | ADD_ON_JOYSTICK | ADD_ON_WRX)

/* The keys held down: bit n is the machine's `key_names[n]`. */
typedef guint64 MachineKeys;

typedef struct {
    GBytes *image;    /* a ZX81 .p, a bare or .car cartridge, or an .xex */
    GBytes *firmware; /* NULL for our own */
    int hz;           /* 50 or 60; 0 for the machine's usual rate */
    guint32 ram_seed; /* RAM starts as noise from this seed, as on a real machine */
    int ram_kb;       /* the ZX81's 16 or 32; 0 for the least that holds the image */
    gboolean strict;  /* look for mistakes: see strict.h */
    AddOns add_ons;   /* a ZX81's */
} MachineSetup;

/* The visible part of the last whole frame. It points into the emulator's state. */
typedef struct {
    int width;
    int height;
    int stride;
    double pixel_aspect;    /* a pixel's width over its height on a television */
    const guint8 *pixels;   /* indices into the palette */
    const guint32 *palette; /* 0xRRGGBB */
} Picture;

#define MACHINE_SAMPLE_RATE 48000
#define NO_STOP (-1) /* in place of an address */

typedef struct {
    MachineId id;
    const char *key;              /* in files and on the command line: "zx81", "5200", "xex" */
    const char *name;             /* for people */
    const char *const *key_names; /* upper case, NULL-terminated */
    const char *keyboard_help;    /* where those are on a PC; marked for translation */
    gsize state_size;

    /* Powers on with the image loaded; a tape is placed in RAM as its LOAD would leave it.
     * Fails on a bad image, firmware or rate. @state needs no preparation. */
    gboolean (*boot) (void *state, const MachineSetup *setup, GError **error);

    /* Runs to the end of the current frame, making picture and sound, and returns NO_STOP. If the
     * CPU is about to run the instruction at @first or @second before then, it returns that
     * address, and the next call goes on from there without stopping at once. Always returns. */
    int (*run) (void *state, MachineKeys keys, int first, int second);

    MachineKeys (*keys_for_controls) (Controls controls);
    double (*frames_per_second) (const void *state);

    /* Emulated time since boot. */
    double (*seconds) (const void *state);

    Picture (*picture) (const void *state);

    /* The last whole frame's mono sound at MACHINE_SAMPLE_RATE; none on a silent machine. */
    const gint16 *(*sound) (const void *state, gsize *n_samples);

    /* All of the RAM but an add-on's, which the caller may change; its first byte is at
     * `ram_address`. */
    guint8 *(*ram) (void *state, gsize *size);
    guint16 ram_address;

    const Strict *(*strict) (const void *state);
    const Need *(*need) (const void *state);

    /* The caller may switch it on and off at any time. */
    LoadMeter *(*load_meter) (void *state);
} Machine;

const Machine *machine_get (MachineId id);

void machine_run_frame (const Machine *machine, void *state, MachineKeys keys);

/* Returns whether it stopped at @address, short of the frame's end. */
gboolean machine_run_to (const Machine *machine, void *state, MachineKeys keys, guint16 address);

/* The key called @name, in any letter case, or 0. */
MachineKeys machine_find_key (const Machine *machine, const char *name);

/* The byte of RAM that the machine's CPU sees at @address. */
guint8 *machine_ram_at (const Machine *machine, void *state, guint16 address);
