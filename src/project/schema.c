#include "project/schema.h"

int
layer_kind_find_tile (const LayerKind *layer, gunichar symbol)
{
    for (guint tile = 0; symbol < 0x80 && tile < layer->n_tiles; tile++)
        if (g_ascii_toupper (layer->tiles[tile].symbol) == g_ascii_toupper ((char) symbol))
            return (int) tile;
    return -1;
}
