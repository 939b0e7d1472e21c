#include "formats/tapes.h"

#include "link/link.h"
#include "machines/zx81/fast/fast-tape.h"
#include "machines/zx81/tape.h"

#include <glib/gi18n-lib.h>

static GBytes *
write_p (const Project *project, const ExportOptions *options, GError **error)
{
    return link_export (project, TARGET_ZX81, options, error);
}

static GBytes *
write_tape (GBytes *(*record) (GBytes *, const char *), const Project *project,
            const ExportOptions *options, GError **error)
{
    g_autoptr (GBytes) program = write_p (project, options, error);

    if (!program || (options->is_fast && !zx81_fast_check (program, error)))
        return NULL;
    return record (program, project->title);
}

static GBytes *
write_p81 (const Project *project, const ExportOptions *options, GError **error)
{
    return write_tape (zx81_tape_p81, project, options, error);
}

static GBytes *
write_tzx (const Project *project, const ExportOptions *options, GError **error)
{
    return write_tape (options->is_fast ? zx81_fast_tape_tzx : zx81_tape_tzx, project, options,
                       error);
}

static GBytes *
write_wav (const Project *project, const ExportOptions *options, GError **error)
{
    return write_tape (options->is_fast ? zx81_fast_tape_wav : zx81_tape_wav, project, options,
                       error);
}

const Format p_format = {
    .key = "p",
    .name = N_ ("ZX81 program"),
    .extensions = (const char *const[]){ "p", "81", NULL },
    .playable = TRUE,
    .target = TARGET_ZX81,
    .write = write_p,
};

const Format p81_format = {
    .key = "p81",
    .name = N_ ("ZX81 program with its tape name"),
    .extensions = (const char *const[]){ "p81", NULL },
    .playable = TRUE,
    .target = TARGET_ZX81,
    .write = write_p81,
};

const Format tzx_format = {
    .key = "tzx",
    .name = N_ ("ZX81 tape image"),
    .extensions = (const char *const[]){ "tzx", NULL },
    .playable = TRUE,
    .target = TARGET_ZX81,
    .has_fast_form = TRUE,
    .write = write_tzx,
};

const Format wav_format = {
    .key = "wav",
    .name = N_ ("ZX81 tape audio"),
    .extensions = (const char *const[]){ "wav", NULL },
    .playable = TRUE,
    .target = TARGET_ZX81,
    .has_fast_form = TRUE,
    .write = write_wav,
};
