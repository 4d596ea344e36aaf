TESTS += lint-js test-js

JS := bindings/js
JS_CARGO := node $(JS)/scripts/toolchain.mjs
JS_TOOLS := node_modules/.package-lock.json
JS_RUST := $(shell find $(JS)/wasm crates/arch crates/jadeseal -name '*.rs' -o -name 'Cargo.*')
JS_SOURCE := $(shell find $(JS)/src -name generated -prune -o -name '*.ts' -print)

.PHONY: js js-surface lint-js test-js test-js-git test-js-projects fuzz-js bench-js js-browsers
js: dist/jadeseal.min.js ## Build the npm package in dist/

$(JS_TOOLS): package-lock.json
	@command -v npm >/dev/null || { echo "Node 20.19 or later is needed: see nodejs.org" >&2; exit 1; }
	npm ci --prefer-offline --ignore-scripts --no-audit --no-fund --loglevel=error
	touch $@

build/js/nist.wasm: $(JS_RUST) $(addprefix $(JS)/scripts/,build-wasm.mjs frames.mjs shrink.mjs spell.mjs text.mjs to-javascript.mjs toolchain.mjs) $(JS_TOOLS) | rust
	node $(JS)/scripts/build-wasm.mjs

dist/jadeseal.min.js: build/js/nist.wasm $(JS_SOURCE) $(JS)/tsconfig.json $(JS)/scripts/build-package.mjs
	node $(JS)/scripts/build-package.mjs

js-browsers:
	$(NEED) chromium chromium
	$(NEED) firefox-esr firefox-esr

# Building the package has type-checked its source.
lint-js: js
	npx prettier --print-width 110 --log-level warn --check '$(JS)/{src,scripts,test,fuzz,projects}/**/*.{ts,mjs,cjs}' '!**/generated/**' bench/js
	npx eslint --config $(JS)/eslint.config.mjs $(addprefix $(JS)/,src scripts test fuzz projects) bench/js
	$(JS_CARGO) fmt --check
	$(JS_CARGO) clippy --quiet --release --locked --features sm -- -D warnings
	$(JS_CARGO) clippy --quiet --release --locked --features nist -- -D warnings

test-js: js js-browsers
	$(NEED) openssl openssl
	cargo build --locked --workspace --all-targets
	node $(JS)/test/install.mjs
	node --expose-gc --test --test-reporter=spec $(JS)/test/*.test.mjs

js-surface: js ## Add the npm package's new names to bindings/js/surface.txt
	node $(JS)/test/surface.mjs

build/js/projects/node_modules/.package-lock.json: $(JS)/projects/package-lock.json
	mkdir -p build/js/projects
	cp $(JS)/projects/package*.json build/js/projects
	cd build/js/projects && npm ci --prefer-offline --ignore-scripts --no-audit --no-fund --loglevel=error

test-js-projects: js js-browsers build/js/projects/node_modules/.package-lock.json ## Use the npm package under webpack 4, Jest, Vue and TypeScript 4.1
	node $(JS)/test/install.mjs
	node --test --test-reporter=spec $(JS)/projects/projects.test.mjs

test-js-git: | rust ## Install the npm package from this repository's last commit, by a git URL
	node $(JS)/test/install-from-git.mjs

JS_FUZZ_SECONDS ?= 300
fuzz-js: js ## Fuzz the npm package's parsers for five minutes
	$(NEED) openssl openssl
	node $(JS)/fuzz/run.mjs $(JS_FUZZ_SECONDS)

bench-js: js js-browsers ## Compare the npm package with its peers
	{ $(PRINT_CPU); node bench/js/run.mjs chromium peers load; } $(call TO_MANUAL,JavaScript in chromium)
	{ $(PRINT_CPU); node bench/js/run.mjs firefox peers load; } $(call TO_MANUAL,JavaScript in firefox)
	{ $(PRINT_CPU); node bench/js/run.mjs node peers load; } $(call TO_MANUAL,JavaScript in node)
	{ $(PRINT_CPU); node bench/js/run.mjs chromium compat; } $(call TO_MANUAL,JavaScript without WebAssembly)
	{ $(PRINT_CPU); for host in chromium firefox; do node bench/js/run.mjs $$host paper; done; } \
		$(call TO_MANUAL,JavaScript beside sjcl)

include $(JS)/files/files.mk $(JS)/page/page.mk
