/* Keeps the 5200's figures visible when an import has changed the colour behind them. */
#pragma once

#include "formats/import.h"

/* Makes lighter or darker each figure's colour that is too like the background. */
void figure_contrast_ensure (Import *import);
