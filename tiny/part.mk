TESTS += lint-tiny test-tiny
TYPED_PYTHON += tiny/measure

TINY_VENV := .venv/tiny-installed
TINY_CRATES := build/tiny/crates
TINY_TIDY := clang-tidy --quiet --extra-arg=-fno-caret-diagnostics
TINY_ARM := --target=arm-none-eabi -mthumb -isystem /usr/lib/arm-none-eabi/include

.PHONY: tiny-tools lint-tiny test-tiny tiny-figures tiny-peers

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

# The library is linted once for each multiply variant.
lint-tiny: tiny-tools
	clang-format --dry-run -Werror $$(find tiny -name '*.[ch]')
	$(TINY_TIDY) tiny/*.c tiny/tests/*.c tiny/measure/*.c -- -Itiny -DJADESEAL_TINY_SM2 \
	    -isystem $$(echo .venv/lib/*/site-packages/unicorn/include)
	$(TINY_TIDY) tiny/jadeseal_tiny.c -- -DJADESEAL_TINY_P256 -DJADESEAL_TINY_MUL32 \
	    -DJADESEAL_TINY_HASH
	$(TINY_TIDY) tiny/jadeseal_tiny.c -- -DJADESEAL_TINY_SM2 $(TINY_ARM) -mcpu=cortex-m4
	$(TINY_TIDY) tiny/jadeseal_tiny.c tiny/examples/firmware/*.c -- -Itiny -DJADESEAL_TINY_P256 \
	    -DVENDOR_KEY_BYTES=0 $(TINY_ARM) -mcpu=cortex-m0

# JADESEAL=PATH signs the example's updates with a command line that is already built.
test-tiny: tiny-tools $(if $(JADESEAL),,release) ## Test the microcontroller library
	$(PYTHON) -m pytest -q tiny

tiny-figures: tiny-tools ## Print its flash, stack and instruction counts
	$(PYTHON) -m tiny.measure.report

# The manifest is copied so that cargo's lock file stays out of the tree.
$(TINY_CRATES): tiny/measure/peers/Cargo.toml
	install -D $< $@-manifest/Cargo.toml
	cargo vendor --quiet --manifest-path $@-manifest/Cargo.toml $@
	touch $@

tiny-peers: tiny-tools $(TINY_CRATES) ## The same, beside p256-m and others
	$(PYTHON) -m tiny.measure.report $(TINY_CRATES)
