#include "machines/zx81/program.h"

#include "base/bytes.h"
#include "base/error.h"
#include "machines/zx81/charset.h"
#include "machines/zx81/zx81.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* System variables, by Sinclair's names. */
enum {
    D_FILE = 0x400C,
    DF_CC = 0x400E,
    VARS = 0x4010,
    E_LINE = 0x4014,
    CH_ADD = 0x4016,
    STKBOT = 0x401A,
    STKEND = 0x401C,
    MEM = 0x401F,
    DF_SZ = 0x4022,
    LAST_K = 0x4025,
    MARGIN = 0x4028,
    NXTLIN = 0x4029,
    T_ADDR = 0x4030,
    FRAMES = 0x4034,
    PR_CC = 0x4038,
    S_POSN = 0x4039,
    CDFLAG = 0x403B,
    PRBUFF_END = 0x405C,
    MEMBOT = 0x405D,
};

#define VARIABLES_SIZE (ZX81_FIRST_LINE_ADDRESS - ZX81_PROGRAM_ADDRESS)
#define LEAST_PROGRAM_SIZE (CDFLAG + 1 - ZX81_PROGRAM_ADDRESS) /* all that LOAD goes on to read */
#define DISPLAY_FILE_SIZE (1 + ZX81_ROWS * (ZX81_COLUMNS + 1))
#define TOKEN_REM 0xEA
#define VARIABLE_A_STRING 0x46
#define STRING_HEADER_SIZE 3
#define END_OF_VARIABLES 0x80

#define MAX_LOADABLE_SIZE (ZX81_MAX_16K_LOAD + ZX81_RAM_SIZE)

/* 2 RAND USR VAL "16514" */
static const guint8 start_line[] = {
    0, 2, 11, 0, 0xF9, 0xD4, 0xC5, 0x0B, 0x1D, 0x22, 0x21, 0x1D, 0x20, 0x0B, ZX81_NEWLINE,
};

/* The two single bytes end line 1 and the variables. */
G_STATIC_ASSERT (ZX81_PROGRAM_OVERHEAD == ZX81_CODE_ADDRESS - ZX81_PROGRAM_ADDRESS + 1 +
                                              sizeof start_line + DISPLAY_FILE_SIZE + 1);

static guint8 *
at (guint8 *file, gsize address)
{
    return file + (address - ZX81_PROGRAM_ADDRESS);
}

static void
put_word (guint8 *file, gsize address, guint16 value)
{
    write_word (at (file, address), value);
}

static void
put_system_variables (guint8 *file, gsize next_line, gsize display, gsize end)
{
    put_word (file, D_FILE, display);
    put_word (file, DF_CC, display + 1);
    put_word (file, VARS, end - 1);
    put_word (file, E_LINE, end);
    put_word (file, CH_ADD, end - 1);
    put_word (file, STKBOT, end);
    put_word (file, STKEND, end);
    put_word (file, MEM, MEMBOT);
    put_word (file, LAST_K, 0xFFFF);
    put_word (file, NXTLIN, next_line);
    put_word (file, T_ADDR, 0x0C8D);
    put_word (file, FRAMES, 0xFFFF);
    put_word (file, S_POSN, ZX81_ROWS << 8 | (ZX81_COLUMNS + 1));
    *at (file, DF_SZ) = 2;
    *at (file, MARGIN) = 55;
    *at (file, PR_CC) = 0xBC;
    *at (file, CDFLAG) = 0x40; /* SLOW is wanted but not yet on, so LOAD starts the display */
    *at (file, PRBUFF_END) = ZX81_NEWLINE;
}

static gsize
display_size (guint columns)
{
    return 1 + ZX81_ROWS * (columns + 1);
}

static GBytes *
build (GBytes *code, guint columns)
{
    gsize code_size = g_bytes_get_size (code);
    gsize next_line = ZX81_CODE_ADDRESS + code_size + 1;
    gsize display = next_line + sizeof start_line;
    gsize size = display + display_size (columns) + 1 - ZX81_PROGRAM_ADDRESS;
    guint8 *file = g_malloc0 (size);

    put_system_variables (file, next_line, display, ZX81_PROGRAM_ADDRESS + size);
    *at (file, ZX81_FIRST_LINE_ADDRESS + 1) = 1; /* line numbers are big-endian */
    put_word (file, ZX81_FIRST_LINE_ADDRESS + 2, code_size + 2);
    *at (file, ZX81_FIRST_LINE_ADDRESS + 4) = TOKEN_REM;
    if (code_size > 0)
        memcpy (at (file, ZX81_CODE_ADDRESS), g_bytes_get_data (code, NULL), code_size);
    *at (file, next_line - 1) = ZX81_NEWLINE;
    memcpy (at (file, next_line), start_line, sizeof start_line);
    for (gsize row = 0; row <= ZX81_ROWS; row++)
        *at (file, display + row * (columns + 1)) = ZX81_NEWLINE;
    file[size - 1] = END_OF_VARIABLES;
    return g_bytes_new_take (file, size);
}

GBytes *
zx81_program_build (GBytes *code)
{
    return build (code, ZX81_COLUMNS);
}

GBytes *
zx81_program_build_collapsed (GBytes *code)
{
    return build (code, 0);
}

guint16
zx81_program_data_address (gsize code_size, gboolean is_collapsed)
{
    return ZX81_CODE_ADDRESS + code_size + 1 + sizeof start_line +
           display_size (is_collapsed ? 0 : ZX81_COLUMNS) + STRING_HEADER_SIZE;
}

GBytes *
zx81_program_add_data (GBytes *program, guint16 address, const guint8 *data, gsize size)
{
    const gsize end = address + size + 1;
    guint8 *file = g_malloc0 (end - ZX81_PROGRAM_ADDRESS);
    gsize variables;

    memcpy (file, g_bytes_get_data (program, NULL), g_bytes_get_size (program));
    variables = read_word (at (file, VARS));
    put_system_variables (file, read_word (at (file, NXTLIN)), read_word (at (file, D_FILE)), end);
    put_word (file, VARS, variables);
    *at (file, variables) = VARIABLE_A_STRING;
    put_word (file, variables + 1, address + size - (variables + STRING_HEADER_SIZE));
    memcpy (at (file, address), data, size);
    *at (file, end - 1) = END_OF_VARIABLES;
    return g_bytes_new_take (file, end - ZX81_PROGRAM_ADDRESS);
}

/* The offset in @file that the system variable at @address points to. */
static int
get_offset (const guint8 *file, int address)
{
    return read_word (file + (address - ZX81_PROGRAM_ADDRESS)) - ZX81_PROGRAM_ADDRESS;
}

static gboolean
check_program (const guint8 *file, gsize file_size, GError **error)
{
    if (file_size < LEAST_PROGRAM_SIZE)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("The file is too short to be a ZX81 program, which has at least %d bytes. "
                        "Choose a .p file."),
                     LEAST_PROGRAM_SIZE);

    int size = get_offset (file, E_LINE);
    int display = get_offset (file, D_FILE);

    /* LOAD goes by E_LINE alone, and 1K programs keep code in the other system variables. So D_FILE
     * serves only to tell a program that is cut short from another kind of file. */
    if (size < LEAST_PROGRAM_SIZE ||
        ((gsize) size > file_size && (display < VARIABLES_SIZE || display >= size)))
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("The file is not a ZX81 program: its header puts its end (E_LINE) outside "
                        "it. Choose a .p file."));
    if ((gsize) size > file_size)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("The ZX81 program is cut short: its size should be %d but is %zu. Copy or "
                        "export it again."),
                     size, file_size);
    if (size > MAX_LOADABLE_SIZE)
        return fail (error, TILESPOOL_ERROR_TOO_BIG,
                     _ ("The program’s size is %d, but a 32K ZX81 loads at most %d bytes. Use a "
                        "version made for 32K or less."),
                     size, MAX_LOADABLE_SIZE);
    return TRUE;
}

GBytes *
zx81_program_from_p (GBytes *file, GError **error)
{
    gsize size;
    const guint8 *data = g_bytes_get_data (file, &size);

    if (!check_program (data, size, error))
        return NULL;
    return g_bytes_new_from_bytes (file, 0, get_offset (data, E_LINE));
}

int
zx81_program_ram_kb (GBytes *program)
{
    return g_bytes_get_size (program) > ZX81_MAX_16K_LOAD ? 32 : 16;
}
