TESTS += lint-page test-page

.PHONY: page lint-page test-page
page: build/js/page.html ## Build the SM2 workbench, build/js/page.html

build/js/page.html: dist/jadeseal.min.js $(wildcard $(JS)/page/*.* bench/js/*) $(JS)/scripts/build-page.mjs
	node $(JS)/scripts/build-page.mjs

lint-page: js
	npx tsc -p $(JS)/page
	npx prettier --print-width 110 --log-level warn --check '$(JS)/page/**/*.{ts,mjs,css}'
	npx eslint --config $(JS)/eslint.config.mjs $(JS)/page

test-page: page js-browsers
	node --test --test-reporter=spec $(JS)/page/test/*.test.mjs
