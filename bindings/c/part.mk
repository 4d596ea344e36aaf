TESTS += test-c

PREFIX ?= /usr/local
C_BUILD := build/c
C_HEADER := bindings/c/include/jadeseal.h
C_SOURCES := bindings/c/examples/tour.c bindings/c/tests/calls.c
C_STAGE := $(CURDIR)/$(C_BUILD)/stage
C_VERSION = $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
C_FLAGS := -std=c11 -g -Wall -Wextra -Wpedantic -Werror -fsanitize=address,undefined -fno-sanitize-recover=all
CBINDGEN_VERSION := 0.29.4
CBINDGEN := $(C_BUILD)/cbindgen-$(CBINDGEN_VERSION)/bin/cbindgen
C_WRITE_HEADER := $(CBINDGEN) --quiet --config bindings/c/cbindgen.toml bindings/c/src/lib.rs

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

$(CBINDGEN): | rust
	CARGO_PROFILE_DEV_DEBUG=false cargo install --quiet --locked --debug \
		--root $(C_BUILD)/cbindgen-$(CBINDGEN_VERSION) cbindgen@$(CBINDGEN_VERSION)

generate: generate-c-header
generate-c-header: $(CBINDGEN)
	$(C_WRITE_HEADER) --output $(C_HEADER)

test-c: c $(CBINDGEN)
	@for tool in g++ clang-format clang-tidy cmake pkg-config; do $(NEED) $$tool $$tool; done
	$(C_WRITE_HEADER) | diff -u $(C_HEADER) -
	g++ -fsyntax-only -Wall -Wextra -Werror -x c++ $(C_HEADER)
	clang-format --dry-run -Werror $(C_SOURCES)
	clang-tidy --quiet --extra-arg=-fno-caret-diagnostics $(C_SOURCES) -- -std=c11 -Ibindings/c/include
	rm -rf $(C_STAGE) $(C_BUILD)/example
	$(call c-install,$(C_STAGE))
	gcc $(C_FLAGS) bindings/c/tests/calls.c -o $(C_BUILD)/calls -Wl,-rpath,$(C_STAGE)/lib \
		$$(PKG_CONFIG_PATH=$(C_STAGE)/lib/pkgconfig pkg-config --cflags --libs jadeseal)
	$(C_BUILD)/calls
	JADESEAL_BACKEND=abacus $(C_BUILD)/calls --no-backend
	cmake -S bindings/c/examples -B $(C_BUILD)/example -DCMAKE_PREFIX_PATH=$(C_STAGE) \
		-DCMAKE_C_COMPILER=gcc -DCMAKE_C_FLAGS='$(C_FLAGS)' >/dev/null
	cmake --build $(C_BUILD)/example >/dev/null
	$(C_BUILD)/example/tour
	$(C_BUILD)/example/tour_static
