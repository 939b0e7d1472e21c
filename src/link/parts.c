#include "link/parts.h"

#include "base/bytes.h"
#include "base/resource.h"
#include "link/computer.h"

/* The -moved.bin build shifts each part by these amounts, which reveals the bytes to relocate. */
#define CODE_MOVED_BY(part) (((part) + 1) * 0x101)
#define VARIABLES_MOVED_BY(part) (((part) + 0x41) * 0x101)

GBytes *
parts_load_assembly (const Engine *engine, const char *suffix)
{
    g_autofree char *name = g_strconcat (engine->name, suffix, NULL);

    return resource_bytes (name);
}

GByteArray *
parts_load_core (const Engine *engine, TargetId target)
{
    return g_byte_array_set_size (g_bytes_unref_to_array (parts_load_assembly (engine, ".bin")),
                                  engine->core_end - target_get (target)->origin);
}

guint16
regions_take (Region *regions, guint size)
{
    Region *region = regions;

    for (; region->free + size > region->limit; region++)
        g_assert (region + 1 < regions + ENGINE_MAX_REGIONS);
    region->free += size;
    return region->free - size;
}

static guint
code_size (const Part *part)
{
    return (part->hooks ? part->hooks : part->end) - part->start;
}

/* A hook whose site is in a part that was left out is skipped. */
static void
apply_hooks (const Engine *engine, guint origin, const GByteArray *hooks, GByteArray *program)
{
    for (guint offset = 0; offset < hooks->len; offset += HOOK_SIZE) {
        const guint8 *hook = hooks->data + offset;
        const guint16 site = read_word (hook + HOOK_SITE);

        if (site != engine->left_out) {
            program->data[site - origin] = hook[HOOK_OPCODE];
            write_word (program->data + (site - origin) + 1, read_word (hook + HOOK_ROUTINE));
        }
    }
}

Placement
parts_append (const Engine *engine, TargetId target, const Project *project,
              const EngineOptions *options, GByteArray *program, Budget *budget)
{
    const guint origin = target_get (target)->origin;
    const gboolean has_chips = target_get (target)->base == TARGET_A5200;
    g_autoptr (GBytes) plain_bytes = parts_load_assembly (engine, ".bin");
    g_autoptr (GBytes) moved_bytes =
        engine->parts->kind || has_chips ? parts_load_assembly (engine, "-moved.bin") : NULL;
    const guint8 *plain = g_bytes_get_data (plain_bytes, NULL), *moved;
    g_autoptr (GByteArray) hooks = g_byte_array_new ();
    Placement placement = { 0 };
    Section *sections = placement.sections;
    guint n_sections = 0;

    memcpy (budget->regions, engine->regions, sizeof budget->regions);
    if (!moved_bytes)
        return placement;
    for (guint i = 0; i < ENGINE_MAX_PARTS && engine->parts[i].kind; i++) {
        const Part *part = &engine->parts[i];
        const gboolean is_used = part->kind->is_used (project, options);
        const guint length = program->len;

        sections[n_sections++] =
            (Section){ CODE_MOVED_BY (i), part->start,
                       is_used ? origin + program->len : engine->left_out, !is_used };
        sections[n_sections++] =
            (Section){ VARIABLES_MOVED_BY (i), 0,
                       regions_take (budget->regions, is_used ? part->variables_size : 0) };
        if (is_used)
            g_byte_array_append (program, plain + (part->start - origin), code_size (part));
        if (is_used && part->append_data)
            part->append_data (project, options, program);
        budget->parts[i] = program->len - length;
    }

    placement.n_listed = n_sections / 2;
    if (has_chips) {
        computer_place_chips (sections + n_sections, target == TARGET_A800);
        n_sections += N_CHIP_SECTIONS;
    }
    moved = g_bytes_get_data (moved_bytes, NULL);
    relocate (program->data, plain, moved, engine->core_end - origin, sections, n_sections);
    for (gsize i = 0; i < placement.n_listed; i++) {
        const Section *code = &sections[2 * i];
        const Part *part = &engine->parts[i];
        const guint offset = part->start - origin, size = part->end - part->start;
        g_autofree guint8 *placed = NULL;

        if (code->is_left_out)
            continue;
        placed = g_memdup2 (plain + offset, size);
        relocate (placed, plain + offset, moved + offset + code->moved_by, size, sections,
                  n_sections);
        memcpy (program->data + (code->placed_at - origin), placed, code_size (part));
        g_byte_array_append (hooks, placed + code_size (part), size - code_size (part));
    }
    apply_hooks (engine, origin, hooks, program);
    return placement;
}

GByteArray *
parts_place_unlisted (const Engine *engine, TargetId target, Placement *placement, guint nth,
                      guint16 start, guint16 end, guint16 address)
{
    const gsize number = placement->n_listed + nth, offset = start - target_get (target)->origin;
    g_autoptr (GBytes) plain_bytes = parts_load_assembly (engine, ".bin");
    g_autoptr (GBytes) moved_bytes = parts_load_assembly (engine, "-moved.bin");
    const guint8 *plain = (const guint8 *) g_bytes_get_data (plain_bytes, NULL) + offset;
    const guint8 *moved = (const guint8 *) g_bytes_get_data (moved_bytes, NULL) + offset;
    GByteArray *code = g_byte_array_append (g_byte_array_new (), plain, end - start);
    Section known[G_N_ELEMENTS (placement->sections)];
    guint n_known = 0;

    g_assert (number < MAX_PLACED_PARTS);
    placement->sections[2 * number] = (Section){ CODE_MOVED_BY (number), start, address };
    for (guint i = 0; i < G_N_ELEMENTS (known); i++)
        if (placement->sections[i].moved_by)
            known[n_known++] = placement->sections[i];
    relocate (code->data, plain, moved + CODE_MOVED_BY (number), code->len, known, n_known);
    return code;
}
