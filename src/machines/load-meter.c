#include "machines/load-meter.h"

/* Multiplying by this, 2^64 over the golden ratio, spreads a number's bits upwards. */
#define SCATTER G_GUINT64_CONSTANT (0x9E3779B97F4A7C15)

static guint64
scatter (guint64 value)
{
    value *= SCATTER;
    return value ^ value >> 32;
}

void
load_meter_write (LoadMeter *meter, guint16 address, guint8 old_value, guint8 new_value)
{
    meter->memory += scatter (scatter (address + 1)) * (new_value - old_value);
}

void
load_meter_loop (LoadMeter *meter, guint16 address, const guint16 *registers, gsize n_registers)
{
    guint place = scatter (address) % LOAD_METER_PLACES;
    guint64 state = scatter (meter->memory + address);

    for (gsize i = 0; i < n_registers; i++)
        state = scatter (state + registers[i]);
    if (meter->visits[place].state == state) {
        meter->n_idle_clocks +=
            meter->program_clocks - MAX (meter->visits[place].program_clocks, meter->idle_end);
        meter->idle_end = meter->program_clocks;
    }
    meter->visits[place].state = state;
    meter->visits[place].program_clocks = meter->program_clocks;
}

double
load_meter_read (LoadMeter *meter)
{
    double idle = meter->n_clocks ? (double) meter->n_idle_clocks / meter->n_clocks : 1;

    meter->n_clocks = meter->n_idle_clocks = 0;
    return MAX (0, 1 - idle);
}
