#include "link/add-ons/hooks.h"

#include "base/bytes.h"
#include "link/add-ons/blocks.h"
#include "machines/zx81/parameters.h"

#define SITE_SIZE 3
#define NO_ARGUMENT 0xFF
#define OPCODE_JP 0xC3
#define OPCODE_CALL 0xCD

PlacedPart *
placed_part_new (const Engine *engine, Placement *placement, KitPartId id, guint16 address)
{
    const KitPart *kind = &engine->add_on_kit->parts[id];
    const guint size = kind->hooks - kind->start;
    PlacedPart part = {
        address,
        parts_place_unlisted (engine, TARGET_ZX81, placement, id, kind->start, kind->end, address),
        g_byte_array_new (),
        engine->left_out,
    };

    g_byte_array_append (part.hooks, part.code->data + size, part.code->len - size);
    g_byte_array_set_size (part.code, size);
    return g_memdup2 (&part, sizeof part);
}

void
placed_part_free (PlacedPart *part)
{
    g_byte_array_unref (part->code);
    g_byte_array_unref (part->hooks);
    g_free (part);
}

GByteArray *
placed_part_point_at_end (PlacedPart *part, guint offset)
{
    write_word (part->code->data + offset, part->address + part->code->len);
    return part->code;
}

/* Fills in the @patch for a @site. */
static void
make_patch (PlacedPart *part, const guint8 *hook, const guint8 *site, guint8 patch[SITE_SIZE])
{
    patch[0] = hook[HOOK_OPCODE] ? hook[HOOK_OPCODE] : OPCODE_JP;
    write_word (patch + 1, hook[HOOK_OPCODE] ? read_word (hook + HOOK_ROUTINE)
                                             : part->address + part->code->len);
    if (hook[HOOK_OPCODE])
        return;
    append_byte (part->code, OPCODE_CALL);
    append_word (part->code, read_word (hook + HOOK_ROUTINE));
    if (hook[HOOK_ARGUMENT] != NO_ARGUMENT)
        append_byte (part->code, hook[HOOK_ARGUMENT]);
    g_byte_array_append (part->code, site, SITE_SIZE);
    append_byte (part->code, OPCODE_JP);
    append_word (part->code, read_word (hook + HOOK_SITE) + SITE_SIZE);
}

static void
hook (PlacedPart *part, GByteArray *program, gboolean is_now, GByteArray *blocks)
{
    for (guint offset = 0; offset < part->hooks->len; offset += HOOK_SIZE) {
        const guint16 address = read_word (part->hooks->data + offset + HOOK_SITE);
        guint8 *site = zx81_code_at (program, address), patch[SITE_SIZE];

        if (address == part->left_out)
            continue;
        make_patch (part, part->hooks->data + offset, site, patch);
        if (blocks)
            blocks_add (blocks, address, is_now ? site : patch, SITE_SIZE);
        if (is_now)
            memcpy (site, patch, SITE_SIZE);
    }
}

void
placed_part_hook (PlacedPart *part, GByteArray *program, GByteArray *undoing)
{
    hook (part, program, TRUE, undoing);
}

void
placed_part_hook_later (PlacedPart *part, GByteArray *program, GByteArray *patching)
{
    hook (part, program, FALSE, patching);
}
