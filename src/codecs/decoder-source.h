/* A codec's decoder as text that stands alone, for a programmer to include. Every name in it starts
 * with a prefix, and it expects the levels' data to come straight after it. */
#pragma once

#include "codecs/codec.h"

/* How the names of an assembler's resources end. */
typedef struct {
    const char *convention;
    const char *decoder;
} DecoderFiles;

char *codec_dup_assembly (const Codec *codec, const DecoderFiles *files, const char *prefix);
char *codec_dup_c (const Codec *codec, const char *prefix);
char *codec_dup_c_declaration (const Codec *codec, const char *prefix);

/* Of the assembled code. */
gsize codec_decoder_size (const Codec *codec, Cpu cpu);
