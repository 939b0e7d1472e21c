#include "link/add-ons/extras.h"

#include "games/engines/high-scores.h"
#include "link/add-ons/tape.h"

#define LEAST_DETAIL 60
#define DETAIL_STEP 20

/* With less and less of the scenery's detail, until it fits. Sets @characters to the last tried. */
static GBytes *
try_characters (TapeMaterials *materials, const Looks *looks, Extras extras,
                Characters **characters)
{
    const guint least = looks->scenes->len > 0 ? LEAST_DETAIL : FULL_DETAIL;
    GBytes *image = NULL;

    for (guint detail = FULL_DETAIL; detail >= least && !image; detail -= DETAIL_STEP) {
        g_clear_pointer (characters, characters_free);
        *characters =
            characters_pack (materials->layout, link_job_engine (materials->job), looks, detail);
        if (!*characters)
            break;
        materials->characters = *characters;
        image = tape_build_with_extras (materials, extras);
    }
    return image;
}

static Looks *
list_looks (const Layout *layout, const LinkJob *job, const AddOnKit *kit)
{
    const EngineOptions options = { job->levels, layout->budget.codec, .world = layout->world };
    Looks *looks = looks_new ();

    looks->shows_high_scores = high_scores_part.is_used (layout->project, &options);
    kit->list_looks (layout->project, &options, layout->program, looks);
    return looks;
}

GBytes *
extras_build_tape (const Layout *layout, const LinkJob *job, Extras *included)
{
    const AddOnKit *kit = link_job_engine (job)->add_on_kit;
    g_autoptr (Looks) looks = job->extras & EXTRA_COLOUR ? list_looks (layout, job, kit) : NULL;
    g_autoptr (Tints) tints = looks ? tints_pack (kit, looks, layout->program) : NULL;
    g_autoptr (Characters) characters = NULL;
    TapeMaterials materials = { layout, job, tints };
    GBytes *best = NULL;

    *included = 0;
    for (guint extra = 1; extra & EXTRAS_ALL; extra <<= 1) {
        GBytes *image = NULL;

        if (job->extras & extra && extra != EXTRA_CHARACTERS)
            image = tape_build_with_extras (&materials, *included | extra);
        else if (job->extras & extra && looks && *included & EXTRA_COLOUR)
            image = try_characters (&materials, looks, *included | extra, &characters);
        if (image) {
            g_clear_pointer (&best, g_bytes_unref);
            best = image;
            *included |= extra;
        }
    }
    return best;
}
