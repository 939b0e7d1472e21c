#include "link/layout.h"

#include "base/bytes.h"
#include "games/staging.h"
#include "link/add-ons/extras.h"
#include "link/add-ons/tape.h"
#include "link/computer.h"
#include "link/fitting.h"
#include "link/viewer-layout.h"
#include "machines/zx81/program.h"
#include "project/tilesets.h"

/* The most that an index grows by when it has to step over a ZX81's display and variables. */
#define INDEX_GAP_SIZE (0x4000 / 255 + 1)

/* The runtime's level_directory. */
enum {
    DIRECTORY_DECODER = 0,
    DIRECTORY_INDEX = 2,
    DIRECTORY_STREAMS = 4,
    DIRECTORY_CELLS = 6,
    DIRECTORY_SLOW = 8,
};

/* A layout while it is being made. */
typedef struct {
    const LinkJob *job;
    const Engine *engine;
    const PackedWorld *world; /* or NULL */
    const PackedSet *set;
    Layout *layout;
    guint n_low; /* the levels that are in the program; the rest are high data */
} Plan;

const Engine *
link_job_engine (const LinkJob *job)
{
    return game_engine (job->project, job->target);
}

const Level *
link_job_level (const LinkJob *job, guint position)
{
    return project_level (job->project, playlist_get (job->levels, position));
}

PackedSet *
layout_pack_grids (const Project *project, const Playlist *levels, const Codec *codec)
{
    const Schema *schema = project->schema;
    const Staging *staging = game_of (schema)->staging;
    g_autoptr (PackedSet) set = packed_set_new ();
    g_autoptr (GByteArray) tiles = g_byte_array_new ();

    /* Levels in a quick codec may differ in height, and it may read all of their layers. */
    for (guint i = 0; i < levels->len; i++) {
        const Level *level = project_level (project, playlist_get (levels, i));

        if (codec->slow_to_pack) {
            g_byte_array_append (tiles, level->tiles, level_area (level));
        } else {
            g_autoptr (Level) painted = staging ? staging->paint_formations (level) : NULL;

            codec->pack ((painted ? painted : level)->tiles, level->width, level->height,
                         set->streams);
            packed_set_end_stream (set);
        }
    }
    if (!codec->slow_to_pack)
        return g_steal_pointer (&set);
    return packed_set_pack (codec,
                            &(Grids){ tiles->data, schema->width, schema->height, levels->len });
}

static PackedSet *
pack_levels (const LinkJob *job, const PackedWorld *world)
{
    const Game *game = game_of (job->project->schema);
    PackedSet *set;

    if (world && world->grids)
        return packed_set_pack (job->codec, &(Grids){ world->grids->data, game->schema.width,
                                                      game->schema.height, job->levels->len });
    if (!game->pack_for_engines)
        return layout_pack_grids (job->project, job->levels, job->codec);
    set = packed_set_new ();
    for (guint i = 0; i < job->levels->len; i++) {
        game->pack_for_engines (job->project, link_job_level (job, i), set->streams);
        packed_set_end_stream (set);
    }
    return set;
}

static gsize
low_capacity (const Plan *plan)
{
    return plan->engine->capacity -
           (plan->job->codec->pack_set ? plan->engine->levels.scratch_cost : 0);
}

static guint
end_address (const Plan *plan)
{
    return target_get (plan->job->target)->origin + plan->layout->program->len;
}

static guint8 *
program_at (const Plan *plan, guint address)
{
    return plan->layout->program->data + address - target_get (plan->job->target)->origin;
}

static void
put_word (const Plan *plan, guint address, guint word)
{
    write_word (program_at (plan, address), word);
}

static void
append_decoder (const Plan *plan)
{
    const LevelAccess *access = &plan->engine->levels;
    const Schema *schema = plan->job->project->schema;

    put_word (plan, access->directory + DIRECTORY_DECODER, end_address (plan));
    put_word (plan, access->directory + DIRECTORY_CELLS, schema->width * schema->height);
    *program_at (plan, access->directory + DIRECTORY_SLOW) = plan->job->codec->slow_to_unpack;
    codec_append_decoder (plan->job->codec, target_get (plan->job->target)->cpu, end_address (plan),
                          access->scratch, plan->layout->program);
}

static gsize
world_share (const Plan *plan, guint position)
{
    return plan->world ? g_array_index (plan->world->room_sizes, gsize, position) : 0;
}

/* Appends the room table. Returns how many of its bytes belong to individual rooms. */
static gsize
append_world (const Plan *plan)
{
    gsize rooms_size = 0;

    if (!plan->world)
        return 0;
    put_word (plan, plan->engine->levels.world_pointer, end_address (plan));
    g_byte_array_append (plan->layout->program, plan->world->data->data, plan->world->data->len);
    for (guint i = 0; i < plan->job->levels->len; i++)
        rooms_size += world_share (plan, i);
    return rooms_size;
}

static gsize
entry_size (const Plan *plan, guint level)
{
    return plan->engine->levels.directory
               ? index_entry_size (packed_set_stream_size (plan->set, level))
               : 0;
}

/* How many levels stay in the program. Only those that do not fit go to high memory. */
static guint
count_low_levels (const Plan *plan)
{
    const LevelAccess *access = &plan->engine->levels;
    guint count = plan->job->levels->len;
    gsize start = plan->layout->program->len + plan->set->tables->len;

    for (guint i = 0; i < count; i++)
        start += entry_size (plan, i);
    if (!plan->job->expanded || (!access->directory && !access->first_pointer) ||
        start + plan->set->streams->len <= low_capacity (plan))
        return count;
    start += INDEX_GAP_SIZE + CODEC_LOOKAHEAD;
    while (count > 0 && start + packed_set_offset (plan->set, count) > low_capacity (plan))
        count--;
    return count;
}

/* Returns where the high data must start. */
static guint
append_index (const Plan *plan)
{
    const PackedSet *set = plan->set;
    guint directory = plan->engine->levels.directory;
    guint low_size = packed_set_offset (set, plan->n_low);
    /* The last low level's index entry includes this gap, so that it skips to the high data. */
    guint gap = ZX81_HIGH_ADDRESS - (end_address (plan) + low_size);
    gboolean is_split = plan->n_low < set->ends->len;

    for (guint i = 0; i < set->ends->len; i++)
        gap -= entry_size (plan, i);
    put_word (plan, directory + DIRECTORY_INDEX, end_address (plan));
    for (guint i = 0; i < set->ends->len; i++)
        index_append_entry (plan->layout->program,
                            packed_set_stream_size (set, i) +
                                (is_split && i + 1 == plan->n_low ? gap : 0));
    put_word (plan, directory + DIRECTORY_STREAMS,
              end_address (plan) + (is_split && plan->n_low == 0 ? gap : 0));
    return end_address (plan) + low_size + gap;
}

/* Points the last low level at the high data. The low levels start at @streams. */
static void
chain_to_high_data (const Plan *plan, guint streams)
{
    const LevelAccess *access = &plan->engine->levels;

    if (plan->n_low == 0) {
        put_word (plan, access->first_pointer, ZX81_HIGH_ADDRESS);
    } else {
        guint last = streams + packed_set_offset (plan->set, plan->n_low - 1);

        put_word (plan, last + access->distance_offset, ZX81_HIGH_ADDRESS - last);
    }
}

static void
append_levels (const Plan *plan)
{
    const PackedSet *set = plan->set;
    Layout *layout = plan->layout;
    guint low_size = packed_set_offset (set, plan->n_low);
    guint high_start = ZX81_HIGH_ADDRESS;
    guint streams;

    g_byte_array_append (layout->program, set->tables->data, set->tables->len);
    if (plan->engine->levels.directory)
        high_start = append_index (plan);
    layout->budget.tables = layout->program->len - layout->budget.engine;
    streams = end_address (plan);
    if (plan->engine->levels.first_pointer)
        put_word (plan, plan->engine->levels.first_pointer, streams);
    g_byte_array_append (layout->program, set->streams->data,
                         MIN (low_size + CODEC_LOOKAHEAD, set->streams->len));
    if (plan->n_low == set->ends->len)
        return;

    if (!plan->engine->levels.directory)
        chain_to_high_data (plan, streams);
    while (ZX81_HIGH_ADDRESS + layout->high_data->len < high_start)
        append_byte (layout->high_data, 0);
    g_byte_array_append (layout->high_data, set->streams->data + low_size,
                         set->streams->len - low_size);
}

static gsize
art_size (const Plan *plan)
{
    const Project *project = plan->job->project;
    const ArtKind *art = project->schema->art[target_get (plan->job->target)->art];
    gsize size = plan->engine->art_size;

    for (guint i = 0; i < art->n_sheets; i++)
        if (art->sheets[i].screen)
            size += art->sheets[i].screen->packed_size (project);
    return size;
}

/* `n_fitting` may be only an estimate if some levels do not fit: see layout_new(). */
static void
fill_budget (const Plan *plan)
{
    const LinkJob *job = plan->job;
    const Engine *engine = plan->engine;
    Layout *layout = plan->layout;
    Budget *budget = &layout->budget;
    gsize used = budget->engine + plan->set->tables->len;

    budget->codec = job->codec;
    budget->art += art_size (plan);
    budget->needs_poke = plan->n_low < job->levels->len;
    budget->capacity = low_capacity (plan) + (job->expanded ? ZX81_HIGH_CAPACITY : 0);
    budget->levels =
        budget->needs_poke ? MAX (low_capacity (plan), layout->program->len) : layout->program->len;
    budget->levels += layout->high_data->len - budget->engine;
    for (guint i = 0; i < job->levels->len; i++) {
        gsize size = packed_set_stream_size (plan->set, i);

        if (engine->band_tables)
            size += engine->band_tables->level_size (job->project, link_job_level (job, i));
        g_array_append_val (layout->level_sizes, size);
        used += size + entry_size (plan, i) + world_share (plan, i);
        budget->n_fitting += used <= budget->capacity && i < engine->max_levels;
    }
    if (budget->engine + budget->levels > budget->capacity ||
        layout->program->len > low_capacity (plan))
        budget->n_fitting = MIN (budget->n_fitting, job->levels->len - 1);
}

static Layout *
lay_out_with_world (const LinkJob *job, const PackedWorld *world)
{
    g_autoptr (PackedSet) set = pack_levels (job, world);
    Layout *layout = g_new0 (Layout, 1);
    Plan plan = { job, link_job_engine (job), world, set, layout };
    EngineOptions options = {
        job->levels, job->codec,           job->first_level_number, job->skip_title,
        world,       &layout->budget.text, &layout->budget.sound,   &layout->budget.art,
        job->target
    };
    gsize room_table_size;

    layout->program = parts_load_core (plan.engine, job->target);
    plan.engine->prepare (job->project, &options, layout->program);
    layout->placement = parts_append (plan.engine, job->target, job->project, &options,
                                      layout->program, &layout->budget);
    if (plan.engine->add_on_kit)
        layout->budget.sound = tape_sound_size (job);
    layout->high_data = g_byte_array_new ();
    layout->level_sizes = g_array_new (FALSE, FALSE, sizeof (gsize));
    room_table_size = append_world (&plan);
    if (plan.engine->levels.directory)
        append_decoder (&plan);
    layout->budget.engine = layout->program->len - room_table_size;
    layout->budget.world = room_table_size;
    plan.n_low = count_low_levels (&plan);
    append_levels (&plan);
    if (plan.engine->band_tables) {
        put_word (&plan, plan.engine->band_tables->pointer, end_address (&plan));
        plan.engine->band_tables->append (layout->program, job->project, job->levels);
    }
    layout->low_capacity = low_capacity (&plan);
    fill_budget (&plan);
    return layout;
}

/* The title and the stories use the main tileset, whichever the editor has in use. */
static Layout *
lay_out (const LinkJob *job)
{
    const World *kind = game_of (job->project->schema)->world;
    Project *project = project_copy_with_tileset (job->project, NO_ID);
    PackedWorld *world =
        kind ? kind->pack (project, job->levels, job->skip_title, target_get (job->target)->art)
             : NULL;
    LinkJob plain = *job;
    Layout *layout;

    plain.project = project;
    layout = lay_out_with_world (&plain, world);
    layout->project = project;
    layout->world = world;
    return layout;
}

static gboolean
levels_fit (Playlist *levels, gconstpointer job)
{
    LinkJob trial = *(const LinkJob *) job;
    g_autoptr (Layout) layout = NULL;

    trial.levels = levels;
    layout = lay_out (&trial);
    return layout->budget.n_fitting == levels->len;
}

Layout *
layout_new (const LinkJob *job)
{
    Layout *layout = link_job_engine (job)->viewer ? viewer_layout_new (job) : lay_out (job);
    guint *count = &layout->budget.n_fitting;

    if (link_job_engine (job)->viewer)
        return layout;

    /* With fewer levels, the codec's tables, the low/high split or the tilesets change, so count by
     * trial. */
    if (*count < job->levels->len &&
        (job->codec->pack_set || job->expanded || job->project->shelved_tilesets->len > 0))
        *count = count_fitting_levels (job->levels, *count, levels_fit, job);
    return layout;
}

void
layout_free (Layout *layout)
{
    g_byte_array_unref (layout->program);
    g_byte_array_unref (layout->high_data);
    g_array_unref (layout->level_sizes);
    if (layout->world)
        game_of (layout->project->schema)->world->free (layout->world);
    project_free (layout->project);
    g_free (layout);
}

GBytes *
layout_finish (const Layout *layout, const LinkJob *job, Extras *included)
{
    const Engine *engine = link_job_engine (job);
    g_autoptr (GBytes) program = g_bytes_new (layout->program->data, layout->program->len);
    Extras extras = 0;
    g_autoptr (GBytes) image = engine->add_on_kit ? extras_build_tape (layout, job, &extras) : NULL;

    if (job->target == TARGET_A800) {
        g_autoptr (GBytes) assembly = parts_load_assembly (engine, ".bin");

        image = computer_file_new (assembly, layout->program);
    }
    if (!image)
        image = engine->finish (job->project, program);
    if (included)
        *included = extras;
    return layout->budget.needs_poke
               ? zx81_program_add_data (image, ZX81_HIGH_ADDRESS, layout->high_data->data,
                                        layout->high_data->len)
               : g_steal_pointer (&image);
}
