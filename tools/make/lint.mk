# Formatting, static analysis and type checks. clang-tidy reads a folder as one unit, and so its headers only once.

CLANG_FORMAT ?= clang-format-19
CLANG_TIDY ?= clang-tidy-19
hash := \#
CPP_FILES = $(shell find src include tests -name '*.[ch]pp')
LINT_FLAGS = -I. -Itests $(SOURCE_FLAGS) $(VERSION_FLAG) -DCATCH_CONFIG_FAST_COMPILE -Wno-deprecated-declarations
SINGLE_FILES = $(wildcard tests/support/main.cpp tests/bench/*.cpp tests/endurance/*.cpp tests/browser/*.cpp)

.PHONY: lint run-lint format check-format check-python check-scripts check-includes check-alone
lint:
	@tools/setup.sh install build test lint
	@$(MAKE) run-lint check-alone

run-lint: check-format check-python check-scripts check-includes $(FOLDERS:%=tidy-%) \
    $(TESTED:%=tidy-tests-%) tidy-tests-fuzz $(addprefix tidy-file-,$(subst /,+,$(SINGLE_FILES)))

format:
	$(CLANG_FORMAT) -i $(CPP_FILES)

check-format:
	@$(CLANG_FORMAT) --dry-run --Werror $(CPP_FILES)

check-python:
	@$(SYSTEM_PYTHON) -m mypy --strict --ignore-missing-imports --cache-dir build/mypy \
	    $(shell find tools tests/bench -name '*.py') tests/e2e/side_by_side.py

check-scripts:
	@tsc --noEmit --allowJs --checkJs --strict --target es2022 --module es2022 web/*.js src/web/page.d.ts

check-includes:
	@$(foreach f,$(FOLDERS),tools/check-includes.sh $f $(call reached_from,$f) &&) true

# The tests are left out, since they are the slowest to read.
check-alone:
	@$(SYSTEM_PYTHON) -B tools/check_alone.py build/alone $(JOBS) $(filter-out tests/%,$(CPP_FILES)) -- \
	    $(CLANG) $(LINT_FLAGS) -w

$(BUILD)/tidy/%.cpp: FORCE
	@$(call write_unit,$(call files_under,$*,*.cpp))

# The fuzzers can share a unit once their entry points have different names.
$(BUILD)/tidy/tests/fuzz.cpp: FORCE
	@$(call write_if_changed,$(foreach f,$(FUZZERS),'$(hash)define LLVMFuzzerTestOneInput LLVMFuzzer_$f' \
	    '$(hash)include "tests/fuzz/$f.cpp"' '$(hash)undef LLVMFuzzerTestOneInput'))

# Most of the libraries' templates are never used, and reading each only when it is saves a quarter of the time.
tidy = $(CLANG_TIDY) --quiet $(1) -- $(LINT_FLAGS) -fdelayed-template-parsing -Wno-delayed-template-parsing-in-cxx20
tidy-file-%: FORCE
	@$(call tidy,$(subst +,/,$*))
tidy-tests-%: $(BUILD)/tidy/tests/%.cpp FORCE
	@$(call tidy,$<)
tidy-%: $(BUILD)/tidy/src/%.cpp FORCE
	@$(call tidy,$<)
