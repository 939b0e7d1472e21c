/* Precompiled for the window, whose files would each take half a second to read it. */
#include <adwaita.h>
