/* Keeps the 5200's sprites visible when an import has changed the colour behind them. */
#pragma once

#include "formats/import.h"

/* Lightens or darkens each sprite colour that is too close to the background. */
void sprite_contrast_ensure (Import *import);
