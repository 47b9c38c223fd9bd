# Tests: one Catch2 program a folder, then the Python tests that drive the real executables.

TESTED := $(foreach folder,$(FOLDERS),$(if $(call sources_in,tests/$(folder)),$(folder)))
CATCH_LIBS = $(shell $(PKG_CONFIG) --atleast-version=3 catch2 && $(PKG_CONFIG) --libs catch2)
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS -DPEARLWAKE_SANITIZED

.PHONY: test run-tests unit-tests end-to-end-tests test-sanitized test-compilers
test:
	@tools/setup.sh install build test
	@$(MAKE) run-tests

run-tests: unit-tests end-to-end-tests
unit-tests: $(TESTED:%=test-%)

# Tests are compiled without optimisation, which would take far longer than it saves.
$(BUILD)/tests/%.o $(BUILD)/unity/tests/%.o: FILE_FLAGS = -Itests -O0

# Catch2's header is read once for all the folders. A compiler cache does better without that.
ifeq ($(findstring ccache,$(CXX) $(shell command -v $(firstword $(CXX)))),)
TEST_UNITS := $(foreach folder,$(TESTED),$(call objects_in,tests/$(folder)))
$(TEST_UNITS): private FILE_FLAGS = -Itests -O0 -Winvalid-pch -include $(BUILD)/precompiled.hpp
$(TEST_UNITS): $(BUILD)/precompiled.hpp.gch
endif

$(BUILD)/precompiled.hpp.gch: tests/support/catch.hpp $(BUILD)/flags
	@echo '#include "support/catch.hpp"' >$(basename $@)
	@$(COMPILE) -Itests -O0 $(if $(findstring clang,$(CXX)),-fpch-instantiate-templates) -xc++-header $(basename $@) -o $@

# Catch2's own code and CLI11's are the slowest to compile. Other variants borrow the first, and only base tests the second.
RUNNER ?= $(BUILD)/tests/support/main.o
unused_by = $(if $(filter base cli,$(1)),,%/src/base/command_line.o)

# Tests of the level and later folders may use the computer player and replays.
tested_with = $(1) $(if $(filter base rules level platform,$(1)),,stats)
tested_objects = $(filter-out $(call unused_by,$(1)),$(sort $(foreach f,$(call tested_with,$(1)),$(call objects_of,$f))))
# The runner comes last, so that the linker takes the sanitized copy of each inline function.
$(BUILD)/bin/test-%: $$(call objects_in,tests/$$*) $$(call tested_objects,$$*) $(RUNNER) \
        | $(BUILD)/bin/data $(BUILD)/bin/assets
	@$(CXX) $(OPT) $(SANITIZE) $(LDFLAGS) -pthread -o $@ $(filter %.o,$^) $(filter %.a,$^) $(AS_NEEDED) $(CATCH_LIBS) \
	    $(shell $(PKG_CONFIG) --libs $(call packages_of,$*) $(call packages_of,base))

test-%: $(BUILD)/bin/test-% FORCE
	@echo "tests/$*"
	@SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy $< $(ARGS)

# They come last, so that no compiler competes with the game for the processor. ARGS='-k NAME' picks some.
end-to-end-tests: $(PROGRAMS) | $(if $(filter run-tests,$(MAKECMDGOALS)),unit-tests)
	PEARLWAKE_BIN=$(CURDIR) $(SYSTEM_PYTHON) -B $(if $(ARGS),-m unittest discover -s tests/e2e $(ARGS),tests/e2e/side_by_side.py $(JOBS))

SANITIZED := VARIANT=sanitized OPT=-O1 SANITIZE='$(SANITIZERS)'
# Clang without optimisation compiles this in a third of the time. Only the code that tests spend long in is optimised.
test-sanitized: $(RUNNER)
	@tools/setup.sh install clang
	@$(MAKE) VARIANT=sanitized-tests CXX='$(CLANG)' OPT=-O0 SANITIZE='$(SANITIZERS)' RUNNER=$< \
	    OPTIMISED_UNITS='src/game% src/bot src/level/generator src/view/reef' unit-tests

# Stored replays must keep their outcome under either compiler, optimised or not. `make test` covers g++ at -O2.
test-compilers: $(RUNNER)
	@tools/setup.sh install clang
	@$(MAKE) VARIANT=gcc-O0 CXX=g++ OPT=-O0 RUNNER=$< test-replay
	@$(MAKE) VARIANT=clang-O0 CXX='$(CLANG)' OPT=-O0 RUNNER=$< test-replay
	@$(MAKE) VARIANT=clang-O2 CXX='$(CLANG)' OPT=-O2 RUNNER=$< test-replay
