/* Keeps the 5200's sprites visible when an import has changed the colour behind them. */
#pragma once

#include "formats/import.h"

/* Makes lighter or darker each sprite's colour that is too like the background. */
void sprite_contrast_ensure (Import *import);
