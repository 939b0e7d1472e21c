/* A page holds no C library. */
#pragma once

#define fabsf __builtin_fabsf

double sin (double angle);
double cos (double angle);
long lround (double value);
