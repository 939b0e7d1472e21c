#include "games/dungeon/a5200/animation.h"

#include "base/bytes.h"
#include "games/dungeon/a5200/parameters.h"
#include "games/dungeon/a5200/quest-looks.h"
#include "games/dungeon/a5200/sheets.h"
#include "games/dungeon/room-tiles.h"
#include "games/engines/a5200/field.h"
#include "project/tilesets.h"

#define PICTURE_GLYPHS (PICTURE_SIZE / GLYPH_LINES)

static gboolean
has_animation (const Project *project, const EngineOptions *options)
{
    const DungeonWorld *world = options->world->details;

    for (guint i = 0; i < world->rooms->len; i++) {
        const RoomPlan *room = dungeon_world_room (world, i);
        const guint32 tiles = room_find_tiles (world->blueprint, room);
        guint32 bases = 0;

        for (guint tile = 0; tile < DUNGEON_TILES; tile++)
            if (tiles >> tile & 1)
                bases |= 1U << room_base_tile (world->blueprint, room, tile);
        if (field_tiles_animate (project_tile_art (project, room->level, ART_A5200), bases))
            return TRUE;
    }
    return FALSE;
}

const PartKind dungeon_a5200_animation = { "animation", has_animation };

/* Only the room's own glyphs, since stamps borrow the others. */
static void
find_plain_glyphs (const Blueprint *blueprint, const RoomPlan *room, const Font *font,
                   FontGlyph *glyphs)
{
    const guint32 tiles = room_find_tiles (blueprint, room);

    for (guint i = 0; i < DUNGEON_TILES * PICTURE_GLYPHS; i++) {
        const guint tile = i / PICTURE_GLYPHS;
        const guint8 code = font->codes[i % PICTURE_GLYPHS * N_CELL_PICTURES + tile];

        if (tiles >> tile & 1)
            glyphs[code] = font->glyphs[code];
    }
}

/* The room's font has its pictures in order. */
static void
find_quest_glyphs (const Blueprint *blueprint, const RoomPlan *room, FontGlyph *glyphs)
{
    const guint64 pictures = quest_looks_find_pictures (blueprint, room);
    const Art *tiles = project_tile_art (blueprint->project, room->level, ART_A5200);
    guint8 pixels[CELL_PIXELS * CELL_LINES];

    for (guint tile = 0; tile < DUNGEON_TILES; tile++) {
        if (!(pictures >> tile & 1))
            continue;
        for (guint frame = 0; frame < TILE_MOST_FRAMES; frame++) {
            room_draw_tile (blueprint, room, tile, frame, tiles,
                            project_art (blueprint->project, ART_A5200), pixels);
            for (guint character = 0; character < PICTURE_GLYPHS; character++)
                glyph_cut_lines (pixels, CELL_PIXELS, character, glyphs[character].frames[frame]);
        }
        glyphs += PICTURE_GLYPHS;
    }
}

void
dungeon_a5200_append_animation (const GlyphSet *set, const Project *project,
                                const EngineOptions *options, GByteArray *program)
{
    const DungeonWorld *world = options->world->details;
    g_autofree Font *font = glyph_set_cut (set, project_art (project, ART_A5200), ALL_TILES);
    const guint table = program->len, first = table + 2 * world->rooms->len;

    g_byte_array_set_size (program, first);
    for (gsize i = 0; i < world->rooms->len; i++) {
        FontGlyph glyphs[FONT_GLYPHS] = { 0 };
        guint16 list;

        if (world->blueprint->is_adventure)
            find_quest_glyphs (world->blueprint, dungeon_world_room (world, i), glyphs);
        else
            find_plain_glyphs (world->blueprint, dungeon_world_room (world, i), font, glyphs);
        list = field_append_animation (program, first, glyphs);
        write_word (program->data + table + 2 * i, list);
    }
}
