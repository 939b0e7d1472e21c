/* Saving the emulated picture as a PNG file. */
#pragma once

#include "app/parts/picture-view.h"
#include "project/document.h"

/* Takes the picture at once, then asks where to save it, starting beside @document. */
void screenshot_save (PictureView *view, Document *document);
