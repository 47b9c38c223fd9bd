# make bench        times every feature; ARGS='simulate server' picks some
# make endurance    100 million ticks and random input on every screen, under the sanitizers; then 200 kills

BENCHMARKS := $(patsubst tests/bench/%.cpp,$(BUILD)/bin/bench-%,$(wildcard tests/bench/*.cpp))

.PHONY: bench run-bench endurance
bench:
	@tools/setup.sh install build test bench
	@$(MAKE) run-bench

run-bench: $(PROGRAMS:%=$(BUILD)/bin/%) $(BENCHMARKS)
	@PEARLWAKE_BIN=$(CURDIR)/$(BUILD)/bin $(SYSTEM_PYTHON) -B tests/bench/run.py $(ARGS)

$(BUILD)/tests/bench/%.o $(BUILD)/tests/endurance/%.o: FILE_FLAGS = -Itests

$(BUILD)/bin/bench-%: $(BUILD)/tests/bench/%.o $(call objects_of,scenes) | $(BUILD)/bin/data $(BUILD)/bin/assets
	@$(call link,scenes)

$(BUILD)/bin/bench-readers: $(BUILD)/src/terminal/glyphs.o

$(BUILD)/bin/endurance-%: $(BUILD)/tests/endurance/%.o $(call objects_in,src/bot) $(call objects_of,play) | $(BUILD)/bin/data
	@$(call link,play)

endurance:
	@tools/setup.sh install build test
	@$(MAKE) $(SANITIZED) $(addprefix build/sanitized/bin/,endurance-ticks endurance-nearly_won pearlwake)
	build/sanitized/bin/endurance-ticks 100
	PEARLWAKE_BIN=$(CURDIR)/build/sanitized/bin $(SYSTEM_PYTHON) -B tests/endurance/monkey.py
	PEARLWAKE_BIN=$(CURDIR)/build/sanitized/bin $(SYSTEM_PYTHON) -B tests/endurance/kills.py
