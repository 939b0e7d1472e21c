#include "machines/relocation.h"

#include "base/bytes.h"

void
relocate (guint8 *code, const guint8 *plain, const guint8 *moved, gsize size,
          const Section *sections, guint n_sections)
{
    for (gsize i = 0; i + 1 < size; i++) {
        const guint16 address = read_word (plain + i), distance = read_word (moved + i) - address;
        const Section *section = sections;

        while (section < sections + n_sections && section->moved_by != distance)
            section++;
        if (section == sections + n_sections) {
            g_assert (plain[i] == moved[i]); /* or else it is half of an address */
            continue;
        }
        write_word (code + i++, section->placed_at +
                                    (section->is_left_out ? 0 : address - section->assembled_at));
    }
}
