# The library's tests where `make test` does not run them. The host must be x86-64 Linux.
TYPED_PYTHON += checks/platforms
LIBRARY_TESTS := cargo test --locked -p jadeseal -p jadeseal-arch
OLDEST_RUST := $(shell sed -n 's/^rust-version = "\(.*\)"/\1.0/p' Cargo.toml)
OLDEST := $(CURDIR)/build/rust-$(OLDEST_RUST)
WITH_OLDEST := PATH="$(OLDEST)/bin:$$PATH" CARGO_TARGET_DIR=$(OLDEST)-target
ARM := aarch64-unknown-linux-gnu

.PHONY: arm-tools test-platforms test-oldest-rust test-aarch64 test-old-x86 test-avx512
test-platforms: test-oldest-rust test-aarch64 taint-arm test-old-x86 test-avx512 ## Test on Rust 1.89, Arm, and older and newer x86-64

# conda-forge serves where rustup cannot download.
$(OLDEST)/bin/cargo:
	mkdir -p $(dir $(OLDEST))
	if rustup toolchain install $(OLDEST_RUST) --no-self-update --profile minimal -c clippy --target $(ARM); then \
		ln -sfn "$$(rustc +$(OLDEST_RUST) --print sysroot)" $(OLDEST); \
	else \
		micromamba create -qy -p $(OLDEST) -c conda-forge \
			rust=$(OLDEST_RUST) rust-std-$(ARM)=$(OLDEST_RUST); \
	fi

test-oldest-rust: $(OLDEST)/bin/cargo
	$(WITH_OLDEST) cargo check --locked --workspace
	$(WITH_OLDEST) $(LIBRARY_TESTS)

# $(call for-arm,CPU) sets Cargo up for static AArch64 programs, and runs them on QEMU's CPU.
ARM_RELEASE := $(OLDEST)-target/$(ARM)/release
for-arm = $(WITH_OLDEST) CARGO_BUILD_TARGET=$(ARM) \
	CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
	CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUSTFLAGS='-C target-feature=+crt-static $(2)' \
	CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER='qemu-aarch64 -cpu $(1)'

arm-tools: $(OLDEST)/bin/cargo build/arm/trace.so
	$(NEED) aarch64-linux-gnu-gcc gcc-aarch64-linux-gnu libc6-dev-arm64-cross
	$(NEED) qemu-aarch64 qemu-user

build/arm/trace.so: checks/platforms/trace.c
	mkdir -p $(@D)
	cc -O2 -Wall -Wextra -Werror -shared -fPIC -o $@ $<

# `max` has every extension, and the tests also force each lesser back end on it. The Cortex-A72 has
# AES alone, so SHA3, SM3, SM4 or DIT used without detection kills the test there.
test-aarch64: arm-tools
	$(call for-arm,max) cargo clippy --locked -p jadeseal-arch -- -D warnings
	$(call for-arm,max) $(LIBRARY_TESTS) --tests
	$(call for-arm,cortex-a72) $(LIBRARY_TESTS) --tests

# Nehalem has neither AVX2 nor ADX, and Haswell has AVX2 alone. An instruction that the CPU lacks
# kills the test.
test-old-x86: rust
	$(NEED) qemu-x86_64 qemu-user
	for cpu in Nehalem Haswell,check=off; do \
		CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUNNER="qemu-x86_64 -cpu $$cpu" $(LIBRARY_TESTS) --tests; \
	done

# Only the kernel's image is wanted, so its package is unpacked and not installed.
build/bochs/vmlinuz:
	$(NEED) bochs bochs bochs-term bochsbios vgabios isolinux syslinux-common genisoimage busybox-static cpio
	mkdir -p $(@D)
	cd $(@D) && apt-get -qq download $$(apt-cache depends linux-image-cloud-amd64 | grep -om1 'linux-image-[0-9].*')
	dpkg-deb --fsys-tarfile $(@D)/*.deb | tar -xO --wildcards './boot/vmlinuz-*' >$@

# $(call in-bochs,CPU,BACK ENDS) sets Cargo up for an emulator that is some hundred times slower, so
# it gets the tests against published values and the model.
in-bochs = RUSTFLAGS='--cfg jadeseal_bochs' CARGO_TARGET_DIR=build/bochs JADESEAL_TEST_BACKENDS='$(2)' \
	CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUNNER='$(CURDIR)/checks/platforms/bochs.sh $(1)'
watch-in-bochs = JADESEAL_BACKEND=$(1) $(call in-bochs,tigerlake,) \
	cargo run --release --locked -p jadeseal-binary --
BOCHS_CURVES := --test public_key --test fields -- match_the matches_the curves:: batch::decryption \
	batch::sm2_signatures batch::secp256k1_signatures lanes_agree
test-avx512: rust build/bochs/vmlinuz ## Test the GFNI and AVX-512 back ends under an emulator
	$(call in-bochs,tigerlake,gfni avx512) $(LIBRARY_TESTS) --test sm4 --test zuc -- \
		match_the matches_the each_record every_width
	$(call in-bochs,tigerlake,avx512) $(LIBRARY_TESTS) $(BOCHS_CURVES)
	$(call in-bochs,corei7_skylake_x,avx512f) $(LIBRARY_TESTS) $(BOCHS_CURVES)
	$(call watch-in-bochs,avx512f) residue
	$(call watch-in-bochs,avx512) residue
	$(call watch-in-bochs,gfni) steps sm4
	$(call watch-in-bochs,avx512f) steps sm3-lanes batch-sm2-keygen
	$(call watch-in-bochs,avx512) steps sm3-lanes batch-sm2-keygen sm4-gcm-long sm4-ctr sm4-xts-ieee \
		sm2-keygen sm2-ecdh secp256k1-ecdh
