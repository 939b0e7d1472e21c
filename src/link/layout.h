/* Lays out an engine and its levels, packed with one codec, in a machine's memory. */
#pragma once

#include "codecs/packed-set.h"
#include "games/engines/viewer.h"
#include "link/parts.h"

typedef struct {
    const Project *project;
    TargetId target;
    Playlist *levels;
    const Codec *codec;
    gboolean expanded;
    Extras extras; /* those to include if they fit */
    guint first_level_number;
    gboolean skip_title;
    const ViewerJob *viewing; /* for a Viewer's preview, where it begins; otherwise NULL */
} LinkJob;

const Engine *link_job_engine (const LinkJob *job);
const Level *link_job_level (const LinkJob *job, guint position);

typedef struct {
    GByteArray *program;
    GByteArray *high_data; /* for an expanded ZX81 */
    GArray *level_sizes;   /* of gsize */
    Budget budget;
    gsize low_capacity; /* the most that `program` may grow to */
    Placement placement;
    Project *project;   /* the job's, with its main tileset in use */
    PackedWorld *world; /* or NULL */
} Layout;

PackedSet *layout_pack_grids (const Project *project, const Playlist *levels, const Codec *codec);

/* Of all the job's levels, whether or not they fit. */
Layout *layout_new (const LinkJob *job);
void layout_free (Layout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Layout, layout_free)

/* The machine's image, of a layout that fits. Sets @included, unless it is NULL, to those of the
 * job's extras that it had room for. */
GBytes *layout_finish (const Layout *layout, const LinkJob *job, Extras *included);
