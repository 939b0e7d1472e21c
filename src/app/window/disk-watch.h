/* Notices when another program changes or removes the open project's file, and says so. */
#pragma once

#include "app/editor/editor.h"
#include "app/parts/activity.h"
#include "app/parts/banner.h"

typedef struct DiskWatch DiskWatch;

/* The arguments must outlive it. */
DiskWatch *disk_watch_new (Editor *editor, Activity *activity, Banner *banner);
void disk_watch_free (DiskWatch *watch);
