X86_PEERS += ipsec-mb ipsec-mb-jobs

build/bench/ipsec-mb build/bench/ipsec-mb-jobs: bench/peers/ipsec-mb/zuc.c bench/peers/timer.h | build/bench
	$(NEED) /usr/include/intel-ipsec-mb.h libipsec-mb-dev
	cc -O2 -Wall -DJOBS=$(if $(filter %-jobs,$@),1,0) -o $@ $< -lIPSec_MB
