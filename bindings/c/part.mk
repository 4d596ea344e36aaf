TESTS += test-c

PREFIX ?= /usr/local
C_BUILD := build/c
C_LIBRARY := target/release/libjadeseal_c
C_HEADER := bindings/c/include/jadeseal.h
C_SOURCES := bindings/c/examples/tour.c examples/bank/bank.c $(wildcard bindings/c/tests/*.[ch])
C_STAGE := $(CURDIR)/$(C_BUILD)/stage
C_VERSION = $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
C_FLAGS := -std=c11 -g -Wall -Wextra -Wpedantic -Werror -fsanitize=address,undefined -fno-sanitize-recover=all
C_LINK := -Wl,-rpath,$(C_STAGE)/lib \
	$$(PKG_CONFIG_PATH=$(C_STAGE)/lib/pkgconfig pkg-config --cflags --libs jadeseal)
C_FRESH_HEADER := $(C_BUILD)/jadeseal.h
BANK_C := $(CURDIR)/$(C_BUILD)/bank

# $(call c-install,DIRECTORY). The pkg-config and CMake files find their own prefix.
define c-install
install -Dm644 $(C_HEADER) "$(1)/include/jadeseal.h"
install -Dm644 $(C_LIBRARY).a "$(1)/lib/libjadeseal.a"
install -Dm755 $(C_LIBRARY).so "$(1)/lib/libjadeseal.so.0"
ln -sf libjadeseal.so.0 "$(1)/lib/libjadeseal.so"
install -Dm644 -t "$(1)/lib/cmake/jadeseal" bindings/c/packaging/*.cmake
install -Dm644 -t "$(1)/lib/pkgconfig" bindings/c/packaging/jadeseal.pc
sed -i 's/@VERSION@/$(C_VERSION)/' "$(1)/lib/pkgconfig/jadeseal.pc" "$(1)"/lib/cmake/jadeseal/*.cmake
endef

.PHONY: c install-c c-stage bank-c test-c generate generate-c-header
c: rust
	cargo build --release --locked -p jadeseal-c

install-c: c ## Install the C library under PREFIX
	$(call c-install,$(DESTDIR)$(PREFIX))

c-stage: c
	@$(NEED) pkg-config pkg-config
	rm -rf $(C_STAGE)
	$(call c-install,$(C_STAGE))

bank-c: c-stage
	gcc $(C_FLAGS) examples/bank/bank.c -o $(BANK_C) $(C_LINK)

# Debian 12's cbindgen predates `unsafe(no_mangle)` and C string literals, so it reads a copy without.
$(C_FRESH_HEADER): bindings/c/cbindgen.toml $(wildcard bindings/c/src/*.rs bindings/c/src/*/*.rs)
	@$(NEED) cbindgen cbindgen
	rm -rf $(C_BUILD)/src && mkdir -p $(C_BUILD) && cp -r bindings/c/src $(C_BUILD)/src
	sed -i -E 's/unsafe\(no_mangle\)/no_mangle/; s/\bc"/"/' $(C_BUILD)/src/{,*/}*.rs
	cbindgen --quiet --config $< $(C_BUILD)/src/lib.rs >$@

generate: generate-c-header
generate-c-header: $(C_FRESH_HEADER)
	cp $< $(C_HEADER)
	python3 bindings/c/tests/surface.py --add

$(C_BUILD)/manual.c: docs/c.md
	mkdir -p $(@D)
	sed -n '/^```c$$/,/^```$$/{/^```/!p}' $< >$@

test-c: c-stage $(C_FRESH_HEADER) $(C_BUILD)/manual.c
	@for tool in g++ clang-format clang-tidy cmake; do $(NEED) $$tool $$tool; done
	diff -u --ignore-space-change $(C_HEADER) $(C_FRESH_HEADER)
	python3 bindings/c/tests/surface.py
	g++ -fsyntax-only -Wall -Wextra -Werror -x c++ $(C_HEADER)
	clang-format --style=file:bindings/c/.clang-format --dry-run -Werror $(C_SOURCES)
	clang-tidy --quiet --config-file=bindings/c/.clang-tidy --extra-arg=-fno-caret-diagnostics \
		$(filter %.c,$(C_SOURCES)) -- -std=c11 -Ibindings/c/include
	rm -rf $(C_BUILD)/example
	gcc $(C_FLAGS) $(C_BUILD)/manual.c -o $(C_BUILD)/manual $(C_LINK)
	$(C_BUILD)/manual
	gcc $(C_FLAGS) bindings/c/tests/calls.c -o $(C_BUILD)/calls $(C_LINK)
	$(C_BUILD)/calls
	JADESEAL_BACKEND=abacus $(C_BUILD)/calls --no-backend
	cmake -S bindings/c/examples -B $(C_BUILD)/example -DCMAKE_PREFIX_PATH=$(C_STAGE) \
		-DCMAKE_C_COMPILER=gcc -DCMAKE_C_FLAGS='$(C_FLAGS)' >/dev/null
	cmake --build $(C_BUILD)/example >/dev/null
	$(C_BUILD)/example/tour
	$(C_BUILD)/example/tour_static
