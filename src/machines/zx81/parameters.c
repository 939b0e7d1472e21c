#include "machines/zx81/parameters.h"

#include "base/bytes.h"
#include "machines/zx81/program.h"

guint8 *
zx81_code_at (GByteArray *code, guint16 address)
{
    return code->data + (address - ZX81_CODE_ADDRESS);
}

GByteArray *
zx81_point_at_end (GByteArray *code, guint16 pointer)
{
    write_word (zx81_code_at (code, pointer), ZX81_CODE_ADDRESS + code->len);
    return code;
}

void
zx81_write_bcd (GByteArray *code, guint16 address, guint n_bytes, guint number)
{
    for (; n_bytes > 0; n_bytes--, number /= 100)
        zx81_code_at (code, address)[n_bytes - 1] = number / 10 % 10 << 4 | number % 10;
}
