/* Works out in the background what the stroke under way, or just made, adds to the export. */
#pragma once

#include "app/analysis/overview.h"

typedef struct StrokeCost StrokeCost;

/* @overview must outlive it. @changed is called with @data whenever there is a new result. */
StrokeCost *stroke_cost_new (const Overview *overview, void (*changed) (gpointer data),
                             gpointer data);
void stroke_cost_free (StrokeCost *self);

/* Call on every change to @project. Any change but a stroke ends the last result. */
void stroke_cost_follow (StrokeCost *self, const Project *project, TargetId target,
                         gboolean is_mid_stroke);
void stroke_cost_forget (StrokeCost *self);

/* As in "+12 bytes", or NULL if there is no result. */
char *stroke_cost_dup_text (const StrokeCost *self);
