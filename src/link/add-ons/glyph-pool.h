/* The different glyphs of a game's scenery and fixed looks. Where there are too many, each of the
 * most expendable is replaced by the glyph that is most like it. */
#pragma once

#include "games/engines/zx81/looks.h"

typedef struct GlyphPool GlyphPool;

/* Borrows @looks. Clear pixels are given the colour that covers most of the tiles, or black if
 * they are a shot's, which crosses many. */
GlyphPool *glyph_pool_new (const Looks *looks);
void glyph_pool_free (GlyphPool *pool);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlyphPool, glyph_pool_free)

/* Each merges glyphs until there are at most @most in all looks of a role, or in one scene. An
 * animated character is one glyph in a scene, but counts once for each frame in a role. */
void glyph_pool_limit_role (GlyphPool *pool, LookRole role, guint most);
void glyph_pool_limit_scene (GlyphPool *pool, const LookScene *scene, guint most);

guint glyph_pool_count (const GlyphPool *pool, LookRole role);

/* A number that is the same for characters that have the same glyph, and less than the second. */
guint glyph_pool_find (const GlyphPool *pool, guint look, guint character);
guint glyph_pool_size (const GlyphPool *pool);

guint glyph_pool_n_frames (const GlyphPool *pool, guint glyph);

/* GLYPH_PIXELS colours, in which black is 0. */
const guint8 *glyph_pool_pixels (const GlyphPool *pool, guint glyph, guint frame);
