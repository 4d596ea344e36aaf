TESTS += test-c

PREFIX ?= /usr/local
C_BUILD := build/c
C_HEADER := bindings/c/include/jadeseal.h
C_SOURCES := bindings/c/examples/tour.c bindings/c/tests/calls.c
C_STAGE := $(CURDIR)/$(C_BUILD)/stage
C_VERSION = $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
C_FLAGS := -std=c11 -g -Wall -Wextra -Wpedantic -Werror -fsanitize=address,undefined -fno-sanitize-recover=all
C_LINK := -Wl,-rpath,$(C_STAGE)/lib \
	$$(PKG_CONFIG_PATH=$(C_STAGE)/lib/pkgconfig pkg-config --cflags --libs jadeseal)
C_FRESH_HEADER := $(C_BUILD)/jadeseal.h

# $(call c-install,DIRECTORY). The pkg-config and CMake files find their own prefix.
define c-install
install -Dm644 $(C_HEADER) "$(1)/include/jadeseal.h"
install -Dm644 target/release/libjadeseal_c.a "$(1)/lib/libjadeseal.a"
install -Dm755 target/release/libjadeseal_c.so "$(1)/lib/libjadeseal.so.0"
ln -sf libjadeseal.so.0 "$(1)/lib/libjadeseal.so"
install -Dm644 -t "$(1)/lib/cmake/jadeseal" bindings/c/packaging/*.cmake
install -Dm644 -t "$(1)/lib/pkgconfig" bindings/c/packaging/jadeseal.pc
sed -i 's/@VERSION@/$(C_VERSION)/' "$(1)/lib/pkgconfig/jadeseal.pc" "$(1)"/lib/cmake/jadeseal/*.cmake
endef

.PHONY: c install-c test-c generate generate-c-header
c: rust
	cargo build --release --locked -p jadeseal-c

install-c: c ## Install the C library under PREFIX
	$(call c-install,$(DESTDIR)$(PREFIX))

# Debian 12's cbindgen predates `unsafe(no_mangle)` and C string literals, so it reads a copy without.
$(C_FRESH_HEADER): bindings/c/cbindgen.toml $(wildcard bindings/c/src/*.rs)
	@$(NEED) cbindgen cbindgen
	rm -rf $(C_BUILD)/src && mkdir -p $(C_BUILD) && cp -r bindings/c/src $(C_BUILD)/src
	sed -i -E 's/unsafe\(no_mangle\)/no_mangle/; s/\bc"/"/' $(C_BUILD)/src/*.rs
	cbindgen --quiet --config $< $(C_BUILD)/src/lib.rs >$@

generate: generate-c-header
generate-c-header: $(C_FRESH_HEADER)
	cp $< $(C_HEADER)
	python3 bindings/c/tests/surface.py --add

$(C_BUILD)/manual.c: docs/c.md
	mkdir -p $(@D)
	sed -n '/^```c$$/,/^```$$/{/^```/!p}' $< >$@

test-c: c $(C_FRESH_HEADER) $(C_BUILD)/manual.c
	@for tool in g++ clang-format clang-tidy cmake pkg-config; do $(NEED) $$tool $$tool; done
	diff -u --ignore-space-change $(C_HEADER) $(C_FRESH_HEADER)
	python3 bindings/c/tests/surface.py
	g++ -fsyntax-only -Wall -Wextra -Werror -x c++ $(C_HEADER)
	clang-format --dry-run -Werror $(C_SOURCES)
	clang-tidy --quiet --extra-arg=-fno-caret-diagnostics $(C_SOURCES) -- -std=c11 -Ibindings/c/include
	rm -rf $(C_STAGE) $(C_BUILD)/example
	$(call c-install,$(C_STAGE))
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
