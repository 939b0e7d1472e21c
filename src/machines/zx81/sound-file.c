#include "machines/zx81/sound-file.h"

static sf_count_t
stream_tell (void *stream)
{
    return g_seekable_tell (stream);
}

static sf_count_t
stream_seek (sf_count_t offset, int whence, void *stream)
{
    static const GSeekType types[] = {
        [SF_SEEK_SET] = G_SEEK_SET,
        [SF_SEEK_CUR] = G_SEEK_CUR,
        [SF_SEEK_END] = G_SEEK_END,
    };

    g_seekable_seek (stream, offset, types[whence], NULL, NULL);
    return stream_tell (stream);
}

static sf_count_t
stream_write (const void *data, sf_count_t size, void *stream)
{
    return g_output_stream_write (stream, data, size, NULL, NULL);
}

static sf_count_t
stream_read (void *data, sf_count_t size, void *stream)
{
    return g_input_stream_read (stream, data, size, NULL, NULL);
}

static sf_count_t
stream_length (void *stream)
{
    sf_count_t position = stream_tell (stream);
    sf_count_t length = stream_seek (0, SF_SEEK_END, stream);

    stream_seek (position, SF_SEEK_SET, stream);
    return length;
}

SNDFILE *
sound_file_open (GSeekable *stream, int mode, SF_INFO *format)
{
    SF_VIRTUAL_IO io = { stream_length, stream_seek, stream_read, stream_write, stream_tell };

    return sf_open_virtual (&io, mode, format, stream);
}
