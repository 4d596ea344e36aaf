# What `make test` leaves out for each name that scripts/optional-tools prints.
export PATH := $(CURDIR)/build/node/bin:$(PATH)

WANTS.node := Node 20.19 or later with npm, or micromamba to fetch it
WANTS.wasm := Rust's wasm32-unknown-unknown target, or rustup or micromamba to fetch it
WANTS.msan := MemorySanitizer, which comes with rustup's compilers
WANTS.jdk := a javac of version 17 or later

NEEDS.node = $(filter %-js lint-js-% test-js-% %-page %-end-to-end,$(TESTS))
NEEDS.wasm = $(NEEDS.node)
NEEDS.msan := taint-msan
NEEDS.jdk := test-java test-bank test-bouncy-castle test-js test-page lint-end-to-end test-end-to-end
