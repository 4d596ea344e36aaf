.PHONY: bench-arm
bench-arm: arm-tools ## Model the cycles of Jadeseal and gmsm on three Arm cores
	$(NEED) llvm-mca-19 llvm-19
	$(NEED) go golang-go
	$(call for-arm,max) cargo rustc --release --locked -p jadeseal-c --crate-type staticlib
	aarch64-linux-gnu-gcc -O2 -Wall -Werror -static -Ibindings/c/include -o build/arm/ours \
		bench/arm/ours.c $(ARM_RELEASE)/libjadeseal_c.a
	cd bench/peers/gmsm && go vet ./marked && GOARCH=arm64 go build -o $(CURDIR)/build/arm/gmsm ./marked
	python3 -m bench.arm.table build/arm/trace.so build/arm/ours build/arm/gmsm $(call TO_MANUAL,Arm)
