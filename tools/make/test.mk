# Tests: one Catch2 program a folder, then the Python tests that drive the real executables.

TESTED := $(foreach folder,$(FOLDERS),$(if $(call sources_in,tests/$(folder)),$(folder)))
CATCH_LIBS = $(shell $(PKG_CONFIG) --atleast-version=3 catch2 && $(PKG_CONFIG) --libs catch2)
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS

.PHONY: test run-tests unit-tests end-to-end-tests test-sanitized test-compilers
test:
	@tools/setup.sh install build test
	@$(MAKE) run-tests

run-tests: unit-tests end-to-end-tests
unit-tests: $(TESTED:%=test-%)

# Tests are compiled without optimisation, which would take far longer than it saves.
$(BUILD)/tests/%.o $(BUILD)/unity/tests/%.o: FILE_FLAGS = -Itests -O0

# Tests of the level and later folders may use the computer player and replays.
tested_with = $(1) $(if $(filter base rules level platform,$(1)),,stats)
$(BUILD)/bin/test-%: $(BUILD)/tests/support/main.o $$(call objects_in,tests/$$*) \
        $$(sort $$(foreach folder,$$(call tested_with,$$*),$$(call objects_of,$$(folder)))) \
        | $(BUILD)/bin/data $(BUILD)/bin/assets
	@$(CXX) $(OPT) $(SANITIZE) $(LDFLAGS) -pthread -o $@ $(filter %.o,$^) $(filter %.a,$^) $(AS_NEEDED) $(CATCH_LIBS) \
	    $(shell $(PKG_CONFIG) --libs $(call packages_of,$*) $(call packages_of,base))

test-%: $(BUILD)/bin/test-% FORCE
	@echo "tests/$*"
	@SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy $< $(ARGS)

# They come last, so that no compiler competes with the game for the processor.
end-to-end-tests: $(PROGRAMS) | $(if $(filter run-tests,$(MAKECMDGOALS)),unit-tests)
	PEARLWAKE_BIN=$(CURDIR) $(SYSTEM_PYTHON) -B -m unittest discover -s tests/e2e $(ARGS)

SANITIZED := VARIANT=sanitized OPT=-O1 SANITIZE='$(SANITIZERS)'
test-sanitized:
	@$(MAKE) $(SANITIZED) unit-tests

# Stored replays must keep their outcome under either compiler, optimised or not. `make test` covers g++ at -O2.
test-compilers:
	@$(MAKE) VARIANT=gcc-O0 CXX=g++ OPT=-O0 test-replay
	@$(MAKE) VARIANT=clang-O0 CXX=clang++-19 OPT=-O0 test-replay
	@$(MAKE) VARIANT=clang-O2 CXX=clang++-19 OPT=-O2 test-replay
