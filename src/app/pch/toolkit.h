/* Precompiled, since each of the application's files would take half a second to parse it. */
#include <adwaita.h>
