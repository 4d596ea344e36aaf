TESTS += test-rtl
TYPED_PYTHON += rtl

RTL_BUILD := build/rtl
RTL_SOURCES := $(addprefix rtl/,$(file <rtl/core.f))
RTL_AXIL := rtl/src/jadeseal_ecp_axil.sv
RTL_BENCHES := core-sm2 core-p256 units axil-sm2 axil-p256-no-rom
RTL_WARNINGS := -Wall -Wextra -Werror

.PHONY: test-rtl lint-rtl rtl-tools rtl-generate rtl-synth rtl-synth-multipliers
test-rtl: lint-rtl $(RTL_BENCHES:%=$(RTL_BUILD)/bench/%/Vtop) $(VENV) ## Lint and simulate the hardware core
	$(PYTHON) -m pytest -q rtl

rtl-tools:
	$(NEED) verilator verilator
	$(NEED) g++ g++

# The benches' builds lint the other configurations.
lint-rtl: | rtl-tools
	verilator --lint-only -Wall -GBaseRom=0 -F rtl/core.f --top-module jadeseal_ecp
	$(CC) -std=c99 -pedantic -Wconversion $(RTL_WARNINGS) -fsyntax-only rtl/synth/gates.c

rtl-generate: $(VENV) ## Check the hardware's schedule and rewrite rtl/generated
	$(PYTHON) -m rtl.tools.generate

$(RTL_BUILD)/driver.o: rtl/driver/jadeseal_ecp.c rtl/driver/jadeseal_ecp.h | rtl-tools
	mkdir -p $(@D)
	$(CC) -std=c99 -O2 -pedantic -Wconversion -fanalyzer $(RTL_WARNINGS) -c $< -o $@

RTL_CORE_BENCH := --top-module jadeseal_ecp $(abspath rtl/tests/bench/core.cpp)
RTL_AXIL_BENCH := --top-module jadeseal_ecp_axil $(RTL_AXIL) -CFLAGS -I$(abspath rtl/driver) \
	$(abspath rtl/tests/bench/axil.cpp $(RTL_BUILD)/driver.o)
RTL_BENCH.core-sm2 := $(RTL_CORE_BENCH)
RTL_BENCH.core-p256 := $(RTL_CORE_BENCH) -GCurve=1
RTL_BENCH.axil-sm2 := $(RTL_AXIL_BENCH)
RTL_BENCH.axil-p256-no-rom := $(RTL_AXIL_BENCH) -GCurve=1 -GBaseRom=0
RTL_BENCH.units := --top-module units -Wno-UNUSEDPARAM rtl/tests/bench/units.sv \
	$(abspath rtl/tests/bench/units.cpp)

# Rolled loops compile several times faster. Verilator's run-time library is compiled only once.
RTL_RUNTIME := $(foreach part,verilated verilated_save verilated_threads,$(RTL_BUILD)/$(part).o)
RTL_INCLUDE := $$(verilator --getenv VERILATOR_ROOT)/include
$(RTL_RUNTIME): | rtl-tools
	mkdir -p $(@D)
	$(CXX) -O1 -I$(RTL_INCLUDE) -c $(RTL_INCLUDE)/$(@F:.o=.cpp) -o $@

$(RTL_BUILD)/bench/%/Vtop: $(RTL_SOURCES) $(RTL_AXIL) $(wildcard rtl/tests/bench/*) \
		$(RTL_BUILD)/driver.o $(RTL_RUNTIME)
	rm -rf $(@D) && mkdir -p $(@D)
	verilator --cc --exe -Wall --assert --savable --unroll-count 4 -fno-dfg --x-assign fast \
		--prefix Vtop -Mdir $(@D) -F rtl/core.f $(RTL_BENCH.$*)
	$(CXX) $(RTL_WARNINGS) -fsyntax-only -Irtl/driver -isystem $(@D) -isystem $(RTL_INCLUDE) \
		$(filter %.cpp,$(RTL_BENCH.$*))
	$(MAKE) -s -C $(@D) -f Vtop.mk OPT_FAST=-O1 VM_PARALLEL_BUILDS=0 \
		LOADLIBES="$(abspath $(RTL_RUNTIME))" VM_GLOBAL_FAST= >/dev/null

RTL_DEBIAN_CELLS := /usr/share/qflow/tech/osu018/osu018_stdcells.lib
LIBERTY ?= $(RTL_DEBIAN_CELLS)
YOSYS ?= $(RTL_BUILD)/yosys/bin/yosys

$(RTL_DEBIAN_CELLS):
	$(NEED) $@ qflow-tech-osu018

# Debian's Yosys 0.23 lacks passes and adder maps that the flow uses.
$(RTL_BUILD)/yosys/bin/yosys:
	@command -v micromamba >/dev/null || \
		{ echo "install micromamba, or set YOSYS to the path of Yosys 0.69" >&2; exit 1; }
	micromamba create -q -y -p $(abspath $(RTL_BUILD)/yosys) -c conda-forge yosys=0.69

rtl-synth: RTL_DESIGN := cores
rtl-synth: ## Map, simulate and time the hardware core [LIBERTY=FILE]
rtl-synth-multipliers: RTL_DESIGN := multipliers
rtl-synth-multipliers: ## Compare multiplier structures [LIBERTY=FILE]
rtl-synth rtl-synth-multipliers: $(filter $(RTL_DEBIAN_CELLS),$(LIBERTY)) $(YOSYS) $(VENV)
	$(NEED) sta opensta
	$(NEED) cc gcc
	$(PYTHON) -m rtl.synth.report $(RTL_DESIGN) --liberty "$(LIBERTY)" --yosys $(YOSYS) \
		--folder $(RTL_BUILD)/synth
