/* Cartridge files: the bare ROM (.a52, .bin), and the same behind a header (.car). */
#pragma once

#include <glib.h>

#define A5200_CARTRIDGE_ADDRESS 0x4000
#define A5200_CARTRIDGE_SIZE 0x8000

/* Fills @window, A5200_CARTRIDGE_SIZE bytes, with what the console sees of @image. A bare 16 KB
 * file is taken as one chip or two, whichever suits its code. Fails, leaving @window alone, on a
 * wrong size or checksum or a bank-switched type. */
gboolean a5200_cartridge_read (GBytes *image, guint8 *window, GError **error);

/* A .car file for a @rom of A5200_CARTRIDGE_SIZE bytes. The caller unrefs it. */
GBytes *a5200_car_from_rom (GBytes *rom);

/* The address at which the BIOS starts the cartridge in @window. */
guint16 a5200_cartridge_start (const guint8 *window);
