/* What the tests of SM4 share. */
#ifndef CIPHERS_H
#define CIPHERS_H

#include "check.h"

enum { MOST = 700 };

/* A context without a key. Its constants are noted, and its provider is checked. */
EVP_CIPHER_CTX *new_cipher(OSSL_LIB_CTX *library, const char *name, int encrypting);
/* Now and then, goes on with a copy. */
void maybe_copy(EVP_CIPHER_CTX **context);
/* Feeds the data in random pieces, and gives the length of the result. */
int feed(EVP_CIPHER_CTX **context, unsigned char *out, const unsigned char *in, int length);
/* Compares, unless the host lacks the cipher. */
void compare_cipher(scenario *run, const char *name, unsigned seeds);

#endif
