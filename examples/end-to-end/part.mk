TESTS += lint-end-to-end test-end-to-end

E2E := examples/end-to-end
E2E_BUILD := build/end-to-end
E2E_TINY := -Itiny -DJADESEAL_TINY_SM2

.PHONY: end-to-end end-to-end-build lint-end-to-end test-end-to-end test-pages
end-to-end: end-to-end-build ## Serve the end-to-end example on loopback
	java @$(E2E_BUILD)/server.args

end-to-end-build: java js wheel $(VENV)
	javac -Xlint:all -Werror -cp $(JAVA_JAR) -d $(E2E_BUILD) $(E2E)/*.java
	npx esbuild $(E2E)/split.mjs --bundle --format=esm --log-level=warning --outfile=$(E2E_BUILD)/split.mjs
	echo "--enable-native-access=ALL-UNNAMED -cp $(JAVA_JAR):$(E2E_BUILD) Server" > $(E2E_BUILD)/server.args
	cc -std=c11 -O2 -Wall -Wextra -Werror $(E2E_TINY) -o $(E2E_BUILD)/verify \
		$(E2E)/verify.c tiny/jadeseal_tiny.c tiny/jadeseal_tiny_sm2.c
	python3 -m venv --clear --without-pip $(E2E_BUILD)/python
	$(PYTHON) -m pip --python $(E2E_BUILD)/python/bin/python install --quiet --disable-pip-version-check \
		build/python/dist/*.whl

# lint-python runs Ruff here too, and lint-java runs Checkstyle.
lint-end-to-end: end-to-end-build
	@$(NEED) clang-format clang-format
	@$(NEED) clang-tidy clang-tidy
	clang-format --style=file:tiny/.clang-format --dry-run -Werror $(E2E)/verify.c
	$(TINY_TIDY) --config-file=tiny/.clang-tidy $(E2E)/verify.c -- $(E2E_TINY)
	$(PYTHON) -m mypy --cache-dir $(E2E_BUILD)/mypy --python-executable $(E2E_BUILD)/python/bin/python $(E2E)/verify.py
	npx prettier --print-width 110 --log-level warn --check '$(E2E)/*.{mjs,html,css}'
	npx eslint --config $(JS)/eslint.config.mjs $(E2E)

test-end-to-end: end-to-end-build js-browsers $(PEER_SAMPLES)
	node --test --test-reporter=spec $(E2E)/test.mjs $(E2E)/split.test.mjs

test-pages: export BROWSERS := chromium firefox
test-pages: test-end-to-end test-page ## Run every test of the workbench and the end-to-end example, in both browsers
