TESTS += test-model
TYPED_PYTHON += model

.PHONY: test-model
test-model: $(VENV)
	$(PYTHON) -m pytest -q model

.PHONY: generate generate-vectors
generate: generate-vectors ## Write the generated fields and the vectors again
generate-vectors:
	python3 -m model.vectors
