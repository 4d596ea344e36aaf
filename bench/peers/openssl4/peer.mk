# From conda-forge, since Debian 12's OpenSSL has no SM4 in GCM, CCM or XTS.
PEERS += openssl4
OPENSSL4_PREFIX := $(CURDIR)/build/bench/openssl4-env

build/bench/openssl4: bench/peers/openssl4/sm4.c bench/peers/symmetric.h bench/peers/timer.h | build/bench
	micromamba create -q -y -p $(OPENSSL4_PREFIX) -c conda-forge openssl=4.0.1
	cc -O2 -Wall -o $@ $< -I$(OPENSSL4_PREFIX)/include -L$(OPENSSL4_PREFIX)/lib -Wl,-rpath,$(OPENSSL4_PREFIX)/lib -lcrypto
