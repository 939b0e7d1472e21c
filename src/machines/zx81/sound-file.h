/* libsndfile on a stream in memory. */
#pragma once

#include <gio/gio.h>
#include <sndfile.h>

/* As sf_open(). @stream is an input or an output stream, to suit @mode, and outlives the result. */
SNDFILE *sound_file_open (GSeekable *stream, int mode, SF_INFO *format);
