TESTS += test-fieldgen
TYPED_PYTHON += tools/fieldgen

.PHONY: test-fieldgen generate-fields
test-fieldgen: $(VENV) rust
	$(PYTHON) -m pytest -q tools/fieldgen

generate: generate-fields
generate-fields:
	python3 -m tools.fieldgen write

.PHONY: mutants mutants-add
mutants: rust ## Break each carry of the generated fields, and check that a test fails
	python3 -m tools.fieldgen.mutation
mutants-add: rust
	python3 -m tools.fieldgen.mutation --add
