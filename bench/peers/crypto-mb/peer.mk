X86_PEERS += crypto-mb

build/bench/crypto-mb: bench/peers/crypto-mb/batch.c bench/peers/timer.h build/bench/ipp/installed
	$(NEED) /usr/include/openssl/evp.h libssl-dev
	cc -O2 -Wall -Ibuild/bench/ipp/include/aggregator -o $@ $< build/bench/ipp/lib/libcrypto_mb.a -lcrypto
