TESTS += lint-page test-page

.PHONY: page lint-page test-page
page: build/js/page.html ## Build the SM2 workbench, build/js/page.html

build/js/page.html: dist/jadeseal.min.js $(wildcard $(JS)/page/*.* bench/js/*) $(JS)/scripts/build-page.mjs
	node $(JS)/scripts/build-page.mjs

# What other libraries write, as input for this page's tests and the end-to-end example's.
PEER_SAMPLES := build/js/peers/bc.pfx
$(PEER_SAMPLES): $(wildcard $(JS)/page/test/peers/*) $(JS_TOOLS) | jdk
	$(NEED) openssl openssl
	$(NEED) /usr/share/java/bcpkix.jar libbcprov-java libbcpkix-java libbcutil-java
	node $(JS)/page/test/peers/write.mjs

lint-page: js
	npx tsc -p $(JS)/page
	npx prettier --print-width 110 --log-level warn --check '$(JS)/page/**/*.{ts,mjs,css}'
	npx eslint --config $(JS)/eslint.config.mjs $(JS)/page

test-page: page js-browsers
	node --test --test-reporter=spec $(JS)/page/test/*.test.mjs
