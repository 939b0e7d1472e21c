#include "games/map/map.h"

const Engine map_zx81_engine = { 0 };
const Engine map_a5200_engine = { 0 };
const Resuming map_resuming = { 0 };
const Solver map_solver = { .keys = "" };
