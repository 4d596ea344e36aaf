# conda-forge's libgcrypt has GFNI kernels. Debian 12's, version 1.10, stops at AES-NI.
PEERS += libgcrypt libgcrypt-debian
GCRYPT_SOURCES := bench/peers/libgcrypt/symmetric.c bench/peers/symmetric.h bench/peers/timer.h
GCRYPT_PREFIX := $(CURDIR)/build/bench/libgcrypt-env

build/bench/libgcrypt: $(GCRYPT_SOURCES) | build/bench
	micromamba create -q -y -p $(GCRYPT_PREFIX) -c conda-forge libgcrypt-devel=1.12.1
	cc -O2 -Wall -o $@ $< -I$(GCRYPT_PREFIX)/include -L$(GCRYPT_PREFIX)/lib -Wl,-rpath,$(GCRYPT_PREFIX)/lib -lgcrypt

build/bench/libgcrypt-debian: $(GCRYPT_SOURCES) | build/bench
	$(NEED) /usr/include/gcrypt.h libgcrypt20-dev
	cc -O2 -Wall -o $@ $< -lgcrypt
