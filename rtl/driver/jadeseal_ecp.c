#include "jadeseal_ecp.h"

#include <stddef.h>

enum { REG_ID = 0x00, REG_CONFIG = 0x04, REG_COMMAND = 0x08, REG_STATUS = 0x0c };
enum { REG_K = 0x20, REG_X = 0x40, REG_Y = 0x60, REG_E = 0x80, REG_R = 0xa0 };
enum { CONFIG_CURVE = 0xff, CONFIG_SIGNER = 0x200 };
enum { COMMAND_START = 1, COMMAND_CLEAR = 8, COMMAND_FORGET = 0x20 };
enum { STATUS_BUSY = 1, STATUS_DONE = 2, STATUS_FAULT_SHIFT = 2 };
/* As they stand in COMMAND. */
enum mode {
    MODE_SECRET = 0x00,
    MODE_BASE = 0x02,
    MODE_PUBLIC = 0x04,
    MODE_SIGN = 0x10,
    MODE_VERIFY = 0x12,
    MODE_LOAD_KEY = 0x14
};

#define IDENTITY UINT32_C(0x4a454350)
/* A poll takes at least one cycle of the device's clock. No operation takes 200,000, which
 * leaves the rest for a slow random source. */
#define MAX_POLLS UINT32_C(1000000)

static const enum jadeseal_ecp_status FAULTS[8] = {
    JADESEAL_ECP_OK,         JADESEAL_ECP_BAD_SCALAR,    JADESEAL_ECP_BAD_POINT,
    JADESEAL_ECP_NO_ROM,     JADESEAL_ECP_BAD_SIGNATURE, JADESEAL_ECP_NO_KEY,
    JADESEAL_ECP_BAD_RANDOM, JADESEAL_ECP_UPSET};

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

static enum jadeseal_ecp_status check_device(const struct jadeseal_ecp_bus *bus,
                                             enum jadeseal_ecp_curve curve, uint32_t features) {
    if (bus->read(bus->context, REG_ID) != IDENTITY) return JADESEAL_ECP_NO_DEVICE;
    uint32_t config = bus->read(bus->context, REG_CONFIG);
    if (features & ~config) return JADESEAL_ECP_NO_SIGNER;
    if ((config & CONFIG_CURVE) != (uint32_t)curve) return JADESEAL_ECP_WRONG_CURVE;
    if (bus->read(bus->context, REG_STATUS) & STATUS_BUSY) return JADESEAL_ECP_BUSY;
    return JADESEAL_ECP_OK;
}

/* Runs an operation on the numbers already written, and takes its results from X and Y. */
static enum jadeseal_ecp_status run(const struct jadeseal_ecp_bus *bus, enum mode mode, uint8_t *x,
                                    uint8_t *y) {
    bus->write(bus->context, REG_COMMAND, COMMAND_START | (uint32_t)mode);

    uint32_t status = 0;
    for (uint32_t polls = 0; !(status & STATUS_DONE); polls++) {
        if (polls == MAX_POLLS) return JADESEAL_ECP_TIMEOUT;
        status = bus->read(bus->context, REG_STATUS);
    }
    enum jadeseal_ecp_status fault = FAULTS[status >> STATUS_FAULT_SHIFT & 7];
    if (fault == JADESEAL_ECP_OK) {
        read_number(bus, REG_X, x);
        read_number(bus, REG_Y, y);
    }
    bus->write(bus->context, REG_COMMAND, COMMAND_CLEAR);
    return fault;
}

static enum jadeseal_ecp_status multiply(const struct jadeseal_ecp_bus *bus,
                                         enum jadeseal_ecp_curve curve, enum mode mode,
                                         const uint8_t *k, const struct jadeseal_ecp_point *point,
                                         struct jadeseal_ecp_point *result) {
    enum jadeseal_ecp_status status = check_device(bus, curve, 0);
    if (status != JADESEAL_ECP_OK) return status;
    write_number(bus, REG_K, k);
    if (mode != MODE_BASE) {
        write_number(bus, REG_X, point->x);
        write_number(bus, REG_Y, point->y);
    }
    return run(bus, mode, result->x, result->y);
}

enum jadeseal_ecp_status jadeseal_ecp_mul(const struct jadeseal_ecp_bus *bus,
                                          enum jadeseal_ecp_curve curve, const uint8_t k[32],
                                          const struct jadeseal_ecp_point *point,
                                          struct jadeseal_ecp_point *result) {
    return multiply(bus, curve, MODE_SECRET, k, point, result);
}

enum jadeseal_ecp_status jadeseal_ecp_mul_base(const struct jadeseal_ecp_bus *bus,
                                               enum jadeseal_ecp_curve curve, const uint8_t k[32],
                                               struct jadeseal_ecp_point *result) {
    return multiply(bus, curve, MODE_BASE, k, NULL, result);
}

enum jadeseal_ecp_status jadeseal_ecp_mul_vartime(const struct jadeseal_ecp_bus *bus,
                                                  enum jadeseal_ecp_curve curve,
                                                  const uint8_t k[32],
                                                  const struct jadeseal_ecp_point *point,
                                                  struct jadeseal_ecp_point *result) {
    return multiply(bus, curve, MODE_PUBLIC, k, point, result);
}

enum jadeseal_ecp_status jadeseal_ecp_load_key(const struct jadeseal_ecp_bus *bus,
                                               const uint8_t private_key[32],
                                               struct jadeseal_ecp_point *public_key) {
    enum jadeseal_ecp_status status = check_device(bus, JADESEAL_ECP_SM2, CONFIG_SIGNER);
    if (status != JADESEAL_ECP_OK) return status;
    write_number(bus, REG_K, private_key);
    return run(bus, MODE_LOAD_KEY, public_key->x, public_key->y);
}

enum jadeseal_ecp_status jadeseal_ecp_forget_key(const struct jadeseal_ecp_bus *bus) {
    enum jadeseal_ecp_status status = check_device(bus, JADESEAL_ECP_SM2, CONFIG_SIGNER);
    if (status == JADESEAL_ECP_OK) bus->write(bus->context, REG_COMMAND, COMMAND_FORGET);
    return status;
}

enum jadeseal_ecp_status jadeseal_ecp_sign(const struct jadeseal_ecp_bus *bus,
                                           const uint8_t digest[32],
                                           struct jadeseal_ecp_signature *signature) {
    enum jadeseal_ecp_status status = check_device(bus, JADESEAL_ECP_SM2, CONFIG_SIGNER);
    if (status != JADESEAL_ECP_OK) return status;
    write_number(bus, REG_E, digest);
    return run(bus, MODE_SIGN, signature->r, signature->s);
}

enum jadeseal_ecp_status jadeseal_ecp_verify(const struct jadeseal_ecp_bus *bus,
                                             const struct jadeseal_ecp_point *public_key,
                                             const uint8_t digest[32],
                                             const struct jadeseal_ecp_signature *signature) {
    enum jadeseal_ecp_status status = check_device(bus, JADESEAL_ECP_SM2, CONFIG_SIGNER);
    if (status != JADESEAL_ECP_OK) return status;
    write_number(bus, REG_X, public_key->x);
    write_number(bus, REG_Y, public_key->y);
    write_number(bus, REG_E, digest);
    write_number(bus, REG_R, signature->r);
    write_number(bus, REG_K, signature->s);

    struct jadeseal_ecp_point found;
    status = run(bus, MODE_VERIFY, found.x, found.y);
    if (status != JADESEAL_ECP_OK) return status;
    /* The verdict is one bit of STATUS. Only an acceptance also leaves the computed r in X. */
    uint8_t difference = 0;
    for (size_t i = 0; i < 32; i++) difference |= found.x[i] ^ signature->r[i];
    return difference ? JADESEAL_ECP_BAD_SIGNATURE : JADESEAL_ECP_OK;
}
