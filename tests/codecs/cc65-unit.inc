/* An exported C decoder for cc65. The linker is told where the levels are. */
extern const unsigned char ts_levels[];

#include DECODER
