#include "formats/web/page-data.h"

#include "base/resource.h"
#include "games/solving/place-bytes.h"
#include "link/own-program.h"
#include "machines/a5200/cartridge.h"

#include <gio/gio.h>
#include <json.h>

#define FINGERPRINT_LENGTH 16

static const struct {
    const char *emulator;
    const char *firmware;
    const char *extension;
    AddOns add_ons;
} kits[N_MACHINES] = {
    [MACHINE_ZX81] = { "zx81/emulator.wasm", "zx81/firmware.rom", "p", ADD_ONS_ALL },
    [MACHINE_A5200] = { "a5200/emulator.wasm", "a5200/firmware.rom", "a52" },
};

static void
add_number (json_object *object, const char *key, guint number)
{
    json_object_object_add (object, key, json_object_new_int64 (number));
}

static void
add_string (json_object *object, const char *key, const char *text)
{
    json_object_object_add (object, key, json_object_new_string (text));
}

static void
add_packed (json_object *object, const char *key, GBytes *bytes, GChecksum *fingerprint)
{
    g_autoptr (GZlibCompressor) gzip = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, 9);
    g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
    g_autoptr (GOutputStream) stream = g_converter_output_stream_new (memory, G_CONVERTER (gzip));
    g_autofree char *text = NULL;
    gsize size;
    const guint8 *data = g_bytes_get_data (bytes, &size);

    g_checksum_update (fingerprint, data, (gssize) size);
    g_output_stream_write_all (stream, data, size, NULL, NULL, NULL);
    g_output_stream_close (stream, NULL, NULL);
    text = g_base64_encode (g_memory_output_stream_get_data (G_MEMORY_OUTPUT_STREAM (memory)),
                            g_memory_output_stream_get_data_size (G_MEMORY_OUTPUT_STREAM (memory)));
    add_string (object, key, text);
}

static json_object *
describe_counter (Counter counter)
{
    json_object *bytes = json_object_new_array ();

    for (guint rank = counter.size, weight = 1; rank-- > 0; weight *= counter_radix (counter)) {
        json_object *byte = json_object_new_object ();

        add_number (byte, "address", counter_address (counter, rank));
        add_number (byte, "weight", weight);
        json_object_object_add (byte, "isBcd",
                                json_object_new_boolean (counter.coding == CODING_BCD));
        json_object_array_add (bytes, byte);
    }
    return bytes;
}

static char *
dup_replay_heading (const Project *project, const Playlist *levels, const GArray *offsets)
{
    GString *text = g_string_new (NULL);

    g_string_printf (text, "replay 2\ngame %s\nlevels", project->schema->key);
    for (guint i = 0; i < levels->len; i++)
        g_string_append_printf (
            text, " %s", id_to_text (project_level (project, playlist_get (levels, i))->id).text);
    g_string_append_printf (text, "\nstate %zu", game_of (project->schema)->resuming->state_size);
    for (guint i = 0; i < offsets->len; i++)
        g_string_append_printf (text, " %u", g_array_index (offsets, guint, i));
    return g_string_free (g_string_append_c (text, '\n'), FALSE);
}

/* NULL if the page could not tell which level is being played. */
static json_object *
describe_engine (const Project *project, TargetId target, const Playlist *choice)
{
    const Engine *engine = game_engine (project, target);
    const RunMemory *memory = &engine->run_memory;

    if (!project->schema->rooms && memory->level.size == 0)
        return NULL;

    guint outcome = 0;
    g_autoptr (Playlist) levels = playlist_or_all (choice, project_n_levels (project));
    g_autoptr (GArray) offsets = place_bytes_find (project, levels, &outcome);
    g_autofree char *heading = dup_replay_heading (project, levels, offsets);
    json_object *object = json_object_new_object (), *place = json_object_new_array ();

    for (guint i = 0; i < offsets->len; i++)
        json_object_array_add (
            place, json_object_new_int64 (memory->state + g_array_index (offsets, guint, i)));
    add_string (object, "heading", heading);
    add_string (object, "letters", game_of (project->schema)->solver->keys);
    add_number (object, "loaded", engine->loaded_address);
    add_number (object, "tick", engine->tick_address);
    add_number (object, "input", engine->input_address);
    add_number (object, "outcome", memory->state + outcome);
    json_object_object_add (object, "place", place);
    json_object_object_add (object, "level", describe_counter (memory->level));
    json_object_object_add (object, "lives", describe_counter (memory->lives));
    return object;
}

/* A programmer's own cartridge may be small or have a header. A page takes only the plain 32K. */
static GBytes *
dup_plain_image (MachineId machine, GBytes *image, GError **error)
{
    guint8 window[A5200_CARTRIDGE_SIZE];

    if (machine != MACHINE_A5200)
        return g_bytes_ref (image);
    return a5200_cartridge_read (image, window, error) ? g_bytes_new (window, sizeof window) : NULL;
}

char *
page_data_dup (const Project *project, TargetId target, const Playlist *levels, GBytes *image,
               GError **error)
{
    const MachineId machine = target_get (target)->machine;
    const gboolean is_own = own_program_is_for (project, target);
    g_autoptr (GBytes) plain = dup_plain_image (machine, image, error);

    if (!plain)
        return NULL;

    g_autoptr (GBytes) emulator = resource_bytes (kits[machine].emulator);
    g_autoptr (GBytes) firmware = resource_bytes (kits[machine].firmware);
    g_autoptr (GChecksum) fingerprint = g_checksum_new (G_CHECKSUM_SHA256);
    json_object *root = json_object_new_object (), *key_names = json_object_new_array ();
    char *text;

    for (const char *const *name = machine_get (machine)->key_names; *name; name++)
        json_object_array_add (key_names, json_object_new_string (*name));
    json_object_object_add (root, "keyNames", key_names);
    json_object_object_add (root, "isOwnProgram", json_object_new_boolean (is_own));
    json_object_object_add (root, "engine",
                            is_own ? NULL : describe_engine (project, target, levels));
    add_number (root, "addOns", kits[machine].add_ons);
    add_string (root, "extension", kits[machine].extension);
    add_packed (root, "image", plain, fingerprint);
    add_packed (root, "firmware", firmware, fingerprint);
    add_packed (root, "emulator", emulator, fingerprint);
    json_object_object_add (
        root, "fingerprint",
        json_object_new_string_len (g_checksum_get_string (fingerprint), FINGERPRINT_LENGTH));
    text = g_strdup (json_object_to_json_string_ext (root, JSON_C_TO_STRING_NOSLASHESCAPE));
    json_object_put (root);
    return text;
}
