/* A codec's decoder as text that stands alone, for a programmer to include. Every name in it starts
 * with SOURCE_PREFIX, and it expects the levels' data to come straight after it. */
#pragma once

#include "codecs/codec.h"

#define SOURCE_PREFIX "ts_"

char *codec_dup_assembly (const Codec *codec, Cpu cpu);
char *codec_dup_c (const Codec *codec);

/* Of the assembled code. */
gsize codec_decoder_size (const Codec *codec, Cpu cpu);
