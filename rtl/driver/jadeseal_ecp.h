/* Driver for jadeseal_ecp_axil. Numbers are 32 bytes, most significant first.
 * Calls block, allocate nothing, and must not overlap on one device. */
#ifndef JADESEAL_ECP_H
#define JADESEAL_ECP_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* 32-bit accesses at a byte offset from the device's base, performed in order. */
struct jadeseal_ecp_bus {
    uint32_t (*read)(void *context, uint32_t offset);
    void (*write)(void *context, uint32_t offset, uint32_t value);
    void *context;
};

struct jadeseal_ecp_point {
    uint8_t x[32];
    uint8_t y[32];
};

enum jadeseal_ecp_curve { JADESEAL_ECP_SM2 = 0, JADESEAL_ECP_P256 = 1 };

enum jadeseal_ecp_status {
    JADESEAL_ECP_OK = 0,
    JADESEAL_ECP_BAD_SCALAR = 1, /* k is not in [1, n-1] */
    JADESEAL_ECP_BAD_POINT = 2,  /* the point is not on the curve */
    JADESEAL_ECP_NO_ROM = 3,     /* the device was built without the ROM of multiples of G */
    JADESEAL_ECP_NO_DEVICE = 4,
    JADESEAL_ECP_WRONG_CURVE = 5, /* the device was built for the other curve */
    JADESEAL_ECP_BUSY = 6,        /* an operation that someone else started is running */
    JADESEAL_ECP_TIMEOUT = 7      /* the device never finished: reset it to wipe it */
};

/* A bus for a device mapped, uncached, at this address. */
struct jadeseal_ecp_bus jadeseal_ecp_mmio(void *base);

/* Each call writes *result only on success, and leaves neither k nor the result in the device.
 * result may be the same object as point. */

/* k * point, in constant time. */
enum jadeseal_ecp_status jadeseal_ecp_mul(const struct jadeseal_ecp_bus *bus,
                                          enum jadeseal_ecp_curve curve, const uint8_t k[32],
                                          const struct jadeseal_ecp_point *point,
                                          struct jadeseal_ecp_point *result);

/* k * G, in constant time. */
enum jadeseal_ecp_status jadeseal_ecp_mul_base(const struct jadeseal_ecp_bus *bus,
                                               enum jadeseal_ecp_curve curve, const uint8_t k[32],
                                               struct jadeseal_ecp_point *result);

/* k * point for a public k: the time taken reveals it. */
enum jadeseal_ecp_status jadeseal_ecp_mul_vartime(const struct jadeseal_ecp_bus *bus,
                                                  enum jadeseal_ecp_curve curve,
                                                  const uint8_t k[32],
                                                  const struct jadeseal_ecp_point *point,
                                                  struct jadeseal_ecp_point *result);

#ifdef __cplusplus
}
#endif

#endif
