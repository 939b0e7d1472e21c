#include "games/dungeon/blueprint/status-pages.h"

#include "games/dungeon/a5200/parameters.h"
#include "games/words/paging.h"
#include "games/words/wording.h"

#define ZX81_NAME_COLUMNS 10 /* with any count */

/* In columns or pixels. */
static const struct {
    int line, answer, money, digit, name;
} widths[N_STOCK_ART_SETS] = {
    [ART_ZX81] = { LINE_COLUMNS, ANSWER_COLUMNS, 1, 1, ZX81_NAME_COLUMNS },
    [ART_A5200] = { LINE_PIXELS, ANSWER_PIXELS, MONEY_NAME_PIXELS, 4, ITEM_NAME_PIXELS },
};

static const Item *
find_counted (const Blueprint *blueprint, const Item *item)
{
    const Item *ammunition = ledger_find_ammunition (blueprint->ledger, item);

    if (ammunition)
        return ammunition;
    return item->most > 1 ? item : NULL;
}

guint8
item_count_variable (const Blueprint *blueprint, const Item *item)
{
    const Item *counted = find_counted (blueprint, item);

    return counted ? supply_variable (counted->supply) : 0;
}

static char *
dup_item_name (const Blueprint *blueprint, const Item *item, ArtSet art)
{
    const Item *counted = find_counted (blueprint, item);
    const int n_digits = counted ? 1 + (counted->most > 9) + (counted->most > 99) : -1;

    return paging_cut (blueprint->project, item_name (item), art,
                       widths[art].name - (n_digits + 1) * widths[art].digit);
}

static char *
dup_phrase (const Project *project, const char *phrase, ArtSet art, int width)
{
    return paging_cut (project, wording_say (project, phrase), art, width);
}

/* The ZX81 has space only for a sign. */
static char *
dup_money_name (const Blueprint *blueprint, ArtSet art)
{
    const Item *money = blueprint->ledger->money;

    if (!money)
        return g_strdup ("");
    return art == ART_ZX81
               ? dup_phrase (blueprint->project, "£", art, widths[art].money)
               : paging_cut (blueprint->project, item_name (money), art, widths[art].money);
}

static void
add_answers (const Project *project, ArtSet art, GPtrArray *pages)
{
    g_autofree char *yes = dup_phrase (project, "Yes", art, widths[art].answer);
    g_autofree char *no = dup_phrase (project, "No", art, widths[art].answer);

    g_ptr_array_add (pages, g_strdup_printf ("  (%s)  %s", yes, no));
    g_ptr_array_add (pages, g_strdup_printf ("   %s  (%s)", yes, no));
}

void
status_pages_add (const Blueprint *blueprint, ArtSet art, gboolean has_password, GPtrArray *pages)
{
    const Project *project = blueprint->project;

    if (art == N_ART_SETS) {
        g_ptr_array_set_size (pages, PAGE_OF_ITEM + (int) blueprint->ledger->n_usable);
        return;
    }
    add_answers (project, art, pages);
    g_ptr_array_add (pages, dup_phrase (project, "Password", art, has_password * widths[art].line));
    g_ptr_array_add (pages,
                     dup_phrase (project, "Wrong password", art, has_password * widths[art].line));
    g_ptr_array_add (pages, dup_money_name (blueprint, art));
    for (guint supply = 0; supply < blueprint->ledger->n_usable; supply++)
        g_ptr_array_add (pages,
                         dup_item_name (blueprint, blueprint->ledger->supplies[supply], art));
}
