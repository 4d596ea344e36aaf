#include "jadeseal_ecp.h"

#include <stddef.h>

enum { REG_ID = 0x00, REG_CONFIG = 0x04, REG_COMMAND = 0x08, REG_STATUS = 0x0c };
enum { REG_K = 0x20, REG_X = 0x40, REG_Y = 0x60 };
enum { COMMAND_START = 1, COMMAND_MODE_SHIFT = 1, COMMAND_CLEAR = 8 };
enum { STATUS_BUSY = 1, STATUS_DONE = 2, STATUS_FAULT_SHIFT = 2 };
enum mode { MODE_SECRET, MODE_BASE, MODE_PUBLIC };

#define IDENTITY UINT32_C(0x4a454350)
/* A poll takes at least one cycle of the device's clock, and no operation takes 4,000. */
#define MAX_POLLS 8000

static uint32_t mmio_read(void *base, uint32_t offset) {
    return ((volatile uint32_t *)base)[offset / 4];
}

static void mmio_write(void *base, uint32_t offset, uint32_t value) {
    ((volatile uint32_t *)base)[offset / 4] = value;
}

struct jadeseal_ecp_bus jadeseal_ecp_mmio(void *base) {
    struct jadeseal_ecp_bus bus = {mmio_read, mmio_write, base};
    return bus;
}

/* The device keeps the least significant word at the lowest address. */
static void write_number(const struct jadeseal_ecp_bus *bus, uint32_t offset, const uint8_t *in) {
    for (uint32_t i = 0; i < 32; i += 4) {
        uint32_t word = 0;
        for (uint32_t j = 0; j < 4; j++) word = word << 8 | in[i + j];
        bus->write(bus->context, offset + 28 - i, word);
    }
}

static void read_number(const struct jadeseal_ecp_bus *bus, uint32_t offset, uint8_t *out) {
    for (uint32_t i = 0; i < 32; i += 4) {
        uint32_t word = bus->read(bus->context, offset + 28 - i);
        for (uint32_t j = 0; j < 4; j++) out[i + j] = (uint8_t)(word >> (24 - 8 * j));
    }
}

static enum jadeseal_ecp_status run(const struct jadeseal_ecp_bus *bus,
                                    enum jadeseal_ecp_curve curve, enum mode mode, const uint8_t *k,
                                    const struct jadeseal_ecp_point *point,
                                    struct jadeseal_ecp_point *result) {
    if (bus->read(bus->context, REG_ID) != IDENTITY) return JADESEAL_ECP_NO_DEVICE;
    if ((bus->read(bus->context, REG_CONFIG) & 0xff) != (uint32_t)curve) {
        return JADESEAL_ECP_WRONG_CURVE;
    }
    if (bus->read(bus->context, REG_STATUS) & STATUS_BUSY) return JADESEAL_ECP_BUSY;

    write_number(bus, REG_K, k);
    if (mode != MODE_BASE) {
        write_number(bus, REG_X, point->x);
        write_number(bus, REG_Y, point->y);
    }
    bus->write(bus->context, REG_COMMAND, COMMAND_START | (uint32_t)mode << COMMAND_MODE_SHIFT);

    uint32_t status = 0;
    for (int polls = 0; !(status & STATUS_DONE); polls++) {
        if (polls == MAX_POLLS) return JADESEAL_ECP_TIMEOUT;
        status = bus->read(bus->context, REG_STATUS);
    }
    /* The device's fault codes are the first four statuses. */
    enum jadeseal_ecp_status fault = (enum jadeseal_ecp_status)(status >> STATUS_FAULT_SHIFT & 3);
    if (fault == JADESEAL_ECP_OK) {
        read_number(bus, REG_X, result->x);
        read_number(bus, REG_Y, result->y);
    }
    bus->write(bus->context, REG_COMMAND, COMMAND_CLEAR);
    return fault;
}

enum jadeseal_ecp_status jadeseal_ecp_mul(const struct jadeseal_ecp_bus *bus,
                                          enum jadeseal_ecp_curve curve, const uint8_t k[32],
                                          const struct jadeseal_ecp_point *point,
                                          struct jadeseal_ecp_point *result) {
    return run(bus, curve, MODE_SECRET, k, point, result);
}

enum jadeseal_ecp_status jadeseal_ecp_mul_base(const struct jadeseal_ecp_bus *bus,
                                               enum jadeseal_ecp_curve curve, const uint8_t k[32],
                                               struct jadeseal_ecp_point *result) {
    return run(bus, curve, MODE_BASE, k, NULL, result);
}

enum jadeseal_ecp_status jadeseal_ecp_mul_vartime(const struct jadeseal_ecp_bus *bus,
                                                  enum jadeseal_ecp_curve curve,
                                                  const uint8_t k[32],
                                                  const struct jadeseal_ecp_point *point,
                                                  struct jadeseal_ecp_point *result) {
    return run(bus, curve, MODE_PUBLIC, k, point, result);
}
