# The jar, the wheel and the npm package depend on nothing at run time but the crates linked into them.
SHIPPED_MANIFESTS := Cargo.toml $(wildcard bindings/js/*/Cargo.toml)
DENY_VERSION := 0.19.0
CARGO_DENY ?= build/cargo-deny/bin/cargo-deny
# $(call deny,CHECK...). OFFLINE=1 takes the advisories as they were last fetched.
deny = for manifest in $(SHIPPED_MANIFESTS); do \
	$(CARGO_DENY) $(if $(OFFLINE),--offline) --locked --workspace --manifest-path $$manifest \
		check --config checks/dependencies/deny.toml --hide-inclusion-graph $(1); \
	done

.PHONY: audit licences advisories
audit: licences advisories ## Check the dependencies' licences and sources, then RustSec's advisories

build/cargo-deny/bin/cargo-deny: | rust
	{ command -v micromamba >/dev/null && \
		micromamba create -qy -p $(CURDIR)/build/cargo-deny -c conda-forge cargo-deny=$(DENY_VERSION); } || \
		cargo install --locked --debug --root build/cargo-deny cargo-deny@$(DENY_VERSION)

licences: $(CARGO_DENY)
	$(call deny,licenses sources)

# It fails if the database cannot be fetched, since finding nothing would then mean nothing.
advisories: $(CARGO_DENY)
	$(NEED) git git
	$(call deny,advisories)
