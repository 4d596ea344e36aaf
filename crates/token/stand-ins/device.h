// What the two stand-ins share. OpenSSL does their SM2, and their state is in the files beside the
// library, where a test can change it:
//
//   sign.pem, encrypt.pem  the keys
//   sign.der               a certificate, if there is one
//   pin                    the right PIN
//   log                    gains a line for each PIN that is presented and each session that ends
//   fault                  one word, which each stand-in lists
#ifndef DEVICE_H
#define DEVICE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Each copy of the library has its own state.
#pragma GCC visibility push(hidden)

enum role { SIGN, ENCRYPT };

size_t read_beside(const char *name, uint8_t *out, size_t room);
bool has_fault(const char *word);
void log_line(const char *line);
// Logs "right" or "wrong".
bool is_right_pin(const uint8_t *pin, size_t length);

void public_point(enum role role, uint8_t point[65]);
// With the fault "false", these sign with the other key. Each gives the length of the DER.
size_t sign_digest(const uint8_t digest[32], uint8_t der[72]);
size_t sign_message(const uint8_t *message, size_t length, uint8_t der[72]);
void split_signature(const uint8_t *der, size_t length, uint8_t r[32], uint8_t s[32]);

// On entry `*out_length` is the room at `out`.
bool decrypt_der(enum role role, const uint8_t *der, size_t length, uint8_t *out,
                 size_t *out_length);
bool decrypt_parts(enum role role, const uint8_t x[32], const uint8_t y[32], const uint8_t c3[32],
                   const uint8_t *c2, size_t length, uint8_t *out);

#pragma GCC visibility pop
#endif
