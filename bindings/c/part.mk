TESTS += test-c test-php lint-go

PREFIX ?= /usr/local
C_BUILD := build/c
C_LIBRARY := target/release/libjadeseal_c
C_HEADER := bindings/c/include/jadeseal.h
C_TESTS := bindings/c/tests
C_RECIPES := bindings/c/recipes
C_EXAMPLES := bindings/c/examples/tour.c examples/bank/bank.c
C_TIDY := clang-tidy --quiet --config-file=bindings/c/.clang-tidy --extra-arg=-fno-caret-diagnostics
C_SOURCES := $(C_EXAMPLES) $(wildcard $(C_TESTS)/*.[ch])
C_STAGE := $(CURDIR)/$(C_BUILD)/stage
C_VERSION = $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
C_DIALECT := -std=c11 -D_DEFAULT_SOURCE -Wall -Wextra -Wpedantic -Werror
C_FLAGS := $(C_DIALECT) -g -fsanitize=address,undefined -fno-sanitize-recover=all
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

.PHONY: c install-c c-stage bank-c lint-c test-c test-php lint-go test-go generate generate-c-header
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

# The manual's examples in one language.
$(C_BUILD)/manual.%: docs/c.md docs/php-and-go.md
	mkdir -p $(@D)
	sed -n '/^```$*$$/,/^```$$/{/^```/!p}' $^ >$@

$(C_BUILD)/README.c $(C_BUILD)/README.zh.c: $(C_BUILD)/%.c: %.md
	mkdir -p $(@D)
	sed -n '/^```c$$/,/^```$$/{/^```/!p}' $< >$@

# The path analyser is slow, and the tests run under the sanitizers instead.
lint-c: $(C_FRESH_HEADER)
	@for tool in g++ clang-format clang-tidy; do $(NEED) $$tool $$tool; done
	diff -u --ignore-space-change $(C_HEADER) $(C_FRESH_HEADER)
	python3 bindings/c/tests/surface.py
	g++ -fsyntax-only -Wall -Wextra -Werror -x c++ $(C_HEADER)
	clang-format --style=file:bindings/c/.clang-format --dry-run -Werror $(C_SOURCES)
	$(C_TIDY) $(C_EXAMPLES) -- $(C_DIALECT) -Ibindings/c/include
	$(C_TIDY) --checks='-clang-analyzer-*' $(C_TESTS)/*.c -- $(C_DIALECT) -Ibindings/c/include
	@$(NEED) shellcheck shellcheck
	shellcheck $(C_TESTS)/with-openssl.sh

test-c: lint-c c-stage $(addprefix $(C_BUILD)/,manual.c README.c README.zh.c)
	@for tool in cmake openssl; do $(NEED) $$tool $$tool; done
	gcc $(C_FLAGS) $(filter-out %/limits.c,$(wildcard $(C_TESTS)/*.c)) -o $(C_BUILD)/calls $(C_LINK)
	$(C_TESTS)/with-openssl.sh $(C_BUILD)/calls $(C_BUILD)/files
	JADESEAL_BACKEND=abacus $(C_BUILD)/calls --no-backend
	gcc $(C_DIALECT) $(C_TESTS)/{limits,check}.c -o $(C_BUILD)/limits $(C_LINK)
	cd $(C_BUILD)/files && ../limits
	for program in $(filter %.c,$^); do \
		gcc $(C_FLAGS) $$program -o $(C_BUILD)/manual $(C_LINK); $(C_BUILD)/manual; \
	done
	rm -rf $(C_BUILD)/example
	cmake -S bindings/c/examples -B $(C_BUILD)/example -DCMAKE_PREFIX_PATH=$(C_STAGE) \
		-DCMAKE_C_COMPILER=gcc -DCMAKE_C_FLAGS='$(C_FLAGS)' >/dev/null
	cmake --build $(C_BUILD)/example >/dev/null
	$(C_BUILD)/example/tour
	$(C_BUILD)/example/tour_static

test-php test-go: export LD_LIBRARY_PATH := $(C_STAGE)/lib
test-php test-go: export PKG_CONFIG_PATH := $(C_STAGE)/lib/pkgconfig

# The compiler refuses a declaration in calls.h that differs from the header's.
test-php: c-stage $(C_BUILD)/manual.php
	@$(NEED) php php-cli && $(NEED) phpcs php-codesniffer
	phpcs --standard=PSR12 $(C_RECIPES)/php
	gcc -fsyntax-only $(C_DIALECT) -include $(C_HEADER) -x c $(C_RECIPES)/php/calls.h
	php $(C_RECIPES)/php/test.php
	ln -sfn $(CURDIR)/$(C_RECIPES)/php $(C_BUILD)/jadeseal
	awk '/^private /{print $$2}' $(C_RECIPES)/examples.txt >$(C_BUILD)/merchant.key
	awk '/^public /{print $$2}' $(C_RECIPES)/examples.txt >$(C_BUILD)/merchant.pub
	cd $(C_BUILD) && php manual.php | diff - <(printf 'bool(true)\n4711\n4711\n')

lint-go:
	@$(NEED) gofmt golang-go
	gofmt -d $(C_RECIPES)/go | diff /dev/null -

test-go: lint-go c-stage ## Vet and test the Go recipe
	cd $(C_RECIPES)/go && go vet . && go test -count=1 .
