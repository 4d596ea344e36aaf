TESTS += lint-js-files

JS_FILES_CARGO := node $(JS)/files/build.mjs
JS_FILES_RUST := $(shell find $(JS)/files $(addprefix crates/,api arch jadeseal pki seal) \
	-name tests -prune -o \( -name '*.rs' -o -name '*.toml' -o -name Cargo.lock \) -print)

# The last of the modules that build.mjs writes. It waits for the core's, which finds the toolchain.
build/js/workbench.ts: $(JS_FILES_RUST) $(JS)/files/build.mjs $(JS)/scripts/spell.mjs | build/js/nist.wasm
	node $(JS)/files/build.mjs

dist/jadeseal.min.js: build/js/workbench.ts

.PHONY: lint-js-files trace-js-files
lint-js-files: js
	$(JS_FILES_CARGO) fmt --check
	$(JS_FILES_CARGO) clippy --quiet --release --locked -- -D warnings

trace-js-files: js ## Check that the pki, seal and doctor modules take one path for every secret
	node --test --test-reporter=spec $(JS)/files/test/trace.mjs
