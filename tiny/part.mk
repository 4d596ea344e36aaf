TESTS += lint-tiny test-tiny
TYPED_PYTHON += tiny/measure tiny/generate

TINY_VENV := .venv/tiny-installed
TINY_CRATES := build/tiny/crates
TINY_TIDY := clang-tidy --quiet --extra-arg=-fno-caret-diagnostics
TINY_ARM := --target=arm-none-eabi -mthumb -isystem /usr/lib/arm-none-eabi/include
# These define functions of the C library, whose own parameter names are reserved.
TINY_LIBC := tiny/measure/strings.c tiny/tests/riscv_linux.c

.PHONY: tiny-tools lint-tiny test-tiny tiny-matrix tiny-skips tiny-figures tiny-peers generate-tiny

$(TINY_VENV): tiny/requirements.txt $(VENV)
	$(PYTHON) -m pip install --quiet --disable-pip-version-check -r $<
	touch $@

lint-python: $(TINY_VENV)

tiny-tools: $(TINY_VENV)
	@$(NEED) /usr/include/stdio.h libc6-dev
	@$(NEED) arm-none-eabi-gcc gcc-arm-none-eabi
	@$(NEED) /usr/lib/arm-none-eabi/include libnewlib-arm-none-eabi
	@$(NEED) riscv64-unknown-elf-gcc gcc-riscv64-unknown-elf
	@$(NEED) qemu-arm qemu-user
	@for tool in gcc clang clang-format clang-tidy cmake qemu-system-arm valgrind; do \
	    $(NEED) $$tool $$tool; done

# The library is linted once for each multiply variant, and between them in every profile.
lint-tiny: tiny-tools
	clang-format --dry-run -Werror $$(find tiny -name '*.[ch]')
	$(TINY_TIDY) --checks=-readability-inconsistent-declaration-parameter-name $(TINY_LIBC) --
	$(TINY_TIDY) $(filter-out $(TINY_LIBC),$(wildcard tiny/*.c tiny/tests/*.c tiny/measure/*.c)) \
	    -- -Itiny -DJADESEAL_TINY_SM2 \
	    -isystem $$(echo .venv/lib/*/site-packages/unicorn/include)
	$(TINY_TIDY) tiny/jadeseal_tiny.c -- -DJADESEAL_TINY_P256 -DJADESEAL_TINY_MUL32 \
	    -DJADESEAL_TINY_HASH -DJADESEAL_TINY_FAST
	$(TINY_TIDY) tiny/jadeseal_tiny.c -- -DJADESEAL_TINY_SM2 $(TINY_ARM) -mcpu=cortex-m4 \
	    -DJADESEAL_TINY_FAST -DJADESEAL_TINY_HARDENED
	$(TINY_TIDY) tiny/jadeseal_tiny.c tiny/examples/firmware/*.c -- -Itiny -DJADESEAL_TINY_P256 \
	    -DVENDOR_KEY_BYTES=0 $(TINY_ARM) -mcpu=cortex-m0

# JADESEAL=PATH signs the example's updates with a command line that is already built.
test-tiny: tiny-tools $(if $(JADESEAL),,rust) ## Test the microcontroller library
	$(if $(JADESEAL),,cargo build --locked --workspace --all-targets)
	$(PYTHON) -m pytest -q tiny -m 'not matrix and not sweep'

tiny-matrix: tiny-tools ## Test its remaining combinations of core, compiler and options
	$(PYTHON) -m pytest -q tiny -m matrix

tiny-skips: tiny-tools ## Skip each instruction of its hardened builds in turn
	$(PYTHON) -m pytest -q -s tiny -m sweep

generate: generate-tiny
generate-tiny:
	python3 -m tiny.generate

tiny-figures: tiny-tools ## Print its flash, stack and instruction counts
	$(PYTHON) -m tiny.measure.report

# The manifest is copied so that cargo's lock file stays out of the tree.
$(TINY_CRATES): tiny/measure/peers/Cargo.toml
	install -D $< $@-manifest/Cargo.toml
	cargo vendor --quiet --manifest-path $@-manifest/Cargo.toml $@
	touch $@

tiny-peers: tiny-tools $(TINY_CRATES) ## The same, beside p256-m and others
	$(PYTHON) -m tiny.measure.report $(TINY_CRATES) $(call TO_MANUAL,Microcontrollers)
