PEERS += openssl

build/bench/openssl: bench/peers/openssl/sm2.c bench/peers/timer.h | build/bench
	$(NEED) /usr/include/openssl/evp.h libssl-dev
	cc -O2 -Wall -o $@ $< -lcrypto
