TESTS += test-fieldgen
TYPED_PYTHON += tools/fieldgen

.PHONY: test-fieldgen generate-fields prove
test-fieldgen: $(VENV) rust
	$(PYTHON) -m pytest -q tools/fieldgen

prove: $(VENV) ## Prove the 4x64 assembly correct for all inputs
	$(PYTHON) -m tools.fieldgen.proof

generate: generate-fields
generate-fields:
	python3 -m tools.fieldgen write

.PHONY: mutants mutants-add
mutants: ## Break each carry of the generated fields, and check that a test fails
mutants-add: MUTATION_OPTIONS := --add
mutants mutants-add: rust arm-tools
	python3 -m tools.fieldgen.mutation $(MUTATION_OPTIONS)
	$(call for-arm,max) python3 -m tools.fieldgen.mutation $(MUTATION_OPTIONS)
