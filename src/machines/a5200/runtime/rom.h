/* Makes a cartridge of a program that was linked with the runtime. */
#pragma once

#include <glib.h>

/* The ROM's size, less the bytes at its end that the BIOS reads. */
#define A5200_ROM_CAPACITY 0x7FE7

/* Overwrites part of a program, at the address where the console will see it. */
void a5200_patch (GByteArray *program, guint address, gconstpointer data, gsize size);

/* A struct's size for cc65, which puts no padding after its @last member. */
#define A5200_SIZE_UP_TO(type, last) (offsetof (type, last) + G_SIZEOF_MEMBER (type, last))

/* The address of whatever is appended next, low byte first. */
guint16 a5200_end_address (const GByteArray *program);

/* The bare 32 KB ROM, which skips the BIOS's logo. The caller unrefs it. */
GBytes *a5200_rom_new (GBytes *program, const char *title);
