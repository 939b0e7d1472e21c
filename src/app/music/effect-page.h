/* Changes the sound effect of one of the game's events, and plays it after each change. */
#pragma once

#include "app/editor/pane.h"
#include "app/music/speaker.h"

G_DECLARE_FINAL_TYPE (EffectPage, effect_page, TILESPOOL, EFFECT_PAGE, Pane)

void effect_page_start (EffectPage *self, Editor *editor, Speaker *speaker);

/* @event is an index into the schema's. */
void effect_page_show (EffectPage *self, guint event);
void effect_page_play (EffectPage *self);

gboolean project_replaces_effect (const Project *project, guint event);
