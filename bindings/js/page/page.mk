TESTS += lint-page test-page

.PHONY: page page-pictures lint-page test-page
page: build/js/page.html ## Build the workbench, build/js/page.html

build/js/page.html: dist/jadeseal.min.js $(wildcard $(JS)/page/*.* $(JS)/page/*/*.ts bench/js/*)
	node $(JS)/page/build.mjs

# What other libraries write, as input for the tests of this page, the package and the end-to-end example.
PEER_SAMPLES := build/js/peers/bc.pfx
$(PEER_SAMPLES): $(wildcard $(JS)/page/test/peers/*) $(JS_TOOLS) | jdk
	$(NEED) openssl openssl
	$(NEED) /usr/share/java/bcpkix.jar libbcprov-java libbcpkix-java libbcutil-java
	node $(JS)/page/test/peers/write.mjs

test-js: $(PEER_SAMPLES)

JS_FILES_SCRIPTS := $(JS)/files/build.mjs $(JS)/files/test
lint-page: js
	npx tsc -p $(JS)/page
	npx prettier --print-width 110 --log-level warn --check '$(JS)/page/**/*.{ts,mjs,css}' $(JS_FILES_SCRIPTS)
	npx eslint --config $(JS)/eslint.config.mjs $(JS)/page $(JS_FILES_SCRIPTS)

test-page: page js-browsers $(PEER_SAMPLES)
	node --test --test-reporter=spec $(JS)/page/test/*.test.mjs

page-pictures: page js-browsers $(PEER_SAMPLES)
	node $(JS)/page/test/pictures.mjs
