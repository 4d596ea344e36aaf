TESTS += test-fieldgen
TYPED_PYTHON += tools/fieldgen

.PHONY: test-fieldgen generate-fields
test-fieldgen: $(VENV) rust
	$(PYTHON) -m pytest -q tools/fieldgen

generate: generate-fields
generate-fields:
	python3 -m tools.fieldgen write
