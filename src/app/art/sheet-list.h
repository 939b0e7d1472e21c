/* The current machine's sheets of art, in groups, each with its picture and its origin. */
#pragma once

#include "app/art/art-editor.h"
#include "app/parts/widgets.h"

G_DECLARE_FINAL_TYPE (SheetList, sheet_list, TILESPOOL, SHEET_LIST, AdwBin)

/* @editor must outlive it. */
SheetList *sheet_list_new (ArtEditor *editor);

/* Opens the next listed sheet for 1 and the previous for -1, going round at the ends. */
void sheet_list_step (SheetList *self, int step);

/* Gives the keyboard to the search entry. Enter or Escape there activates "art.focus-canvas". */
void sheet_list_start_search (SheetList *self);
