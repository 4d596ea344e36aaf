/* Driver for jadeseal_ecp_axil and jadeseal_signer_axil.
 * Numbers are 32 bytes, most significant first.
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

struct jadeseal_ecp_signature {
    uint8_t r[32];
    uint8_t s[32];
};

enum jadeseal_ecp_curve { JADESEAL_ECP_SM2 = 0, JADESEAL_ECP_P256 = 1 };

enum jadeseal_ecp_status {
    JADESEAL_ECP_OK = 0,
    JADESEAL_ECP_BAD_SCALAR = 1, /* k is not in [1, n-1], or a private key not in [1, n-2] */
    JADESEAL_ECP_BAD_POINT = 2,  /* the point is not on the curve */
    JADESEAL_ECP_NO_ROM = 3,     /* the device was built without the ROM of multiples of G */
    JADESEAL_ECP_NO_DEVICE = 4,
    JADESEAL_ECP_WRONG_CURVE = 5, /* the device was built for the other curve */
    JADESEAL_ECP_BUSY = 6,        /* an operation that someone else started is running */
    JADESEAL_ECP_TIMEOUT = 7,     /* the device never finished: reset it to wipe it */
    JADESEAL_ECP_NO_SIGNER = 8,   /* the device only multiplies points */
    JADESEAL_ECP_BAD_SIGNATURE = 9,
    JADESEAL_ECP_NO_KEY = 10,     /* no private key is loaded */
    JADESEAL_ECP_BAD_RANDOM = 11, /* the random port repeated a word or gave an unusable number */
    JADESEAL_ECP_UPSET = 12       /* a self-check failed, and the device erased its key */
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

/* The rest needs jadeseal_signer_axil. A digest is SM3(Z || message), as in GB/T 32918.2. */

/* Stores an SM2 private key, which can never be read back, and gives its public key.
 * A key out of range leaves the old one in place. */
enum jadeseal_ecp_status jadeseal_ecp_load_key(const struct jadeseal_ecp_bus *bus,
                                               const uint8_t private_key[32],
                                               struct jadeseal_ecp_point *public_key);

/* Erases the stored key. */
enum jadeseal_ecp_status jadeseal_ecp_forget_key(const struct jadeseal_ecp_bus *bus);

/* Signs with the stored key and a nonce from the device's random port, in constant time. */
enum jadeseal_ecp_status jadeseal_ecp_sign(const struct jadeseal_ecp_bus *bus,
                                           const uint8_t digest[32],
                                           struct jadeseal_ecp_signature *signature);

/* Gives JADESEAL_ECP_OK only for a valid signature. */
enum jadeseal_ecp_status jadeseal_ecp_verify(const struct jadeseal_ecp_bus *bus,
                                             const struct jadeseal_ecp_point *public_key,
                                             const uint8_t digest[32],
                                             const struct jadeseal_ecp_signature *signature);

#ifdef __cplusplus
}
#endif

#endif
