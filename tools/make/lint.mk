# Formatting, static analysis and type checks. clang-tidy reads a folder as one unit, and so its headers only once.

CLANG_FORMAT ?= clang-format-19
CLANG_TIDY ?= clang-tidy-19
CPP_FILES = $(shell find src include tests -name '*.[ch]pp')
LINT_FLAGS = -I. -Itests $(SOURCE_FLAGS) $(VERSION_FLAG) -DCATCH_CONFIG_FAST_COMPILE -Wno-deprecated-declarations
SINGLE_FILES = $(wildcard src/*/main.cpp tests/support/main.cpp tests/fuzz/*.cpp tests/bench/*.cpp tests/endurance/*.cpp)

.PHONY: lint run-lint format check-format check-python check-includes
lint:
	@tools/setup.sh install build test lint
	@$(MAKE) run-lint

run-lint: check-format check-python check-includes $(FOLDERS:%=tidy-%) $(TESTED:%=tidy-tests-%) \
    $(addprefix tidy-file-,$(subst /,+,$(SINGLE_FILES)))

format:
	$(CLANG_FORMAT) -i $(CPP_FILES)

check-format:
	@$(CLANG_FORMAT) --dry-run --Werror $(CPP_FILES)

check-python:
	@$(SYSTEM_PYTHON) -m mypy --strict --ignore-missing-imports --cache-dir build/mypy \
	    $(shell find tools tests/bench -name '*.py')

check-includes:
	@$(foreach f,$(FOLDERS),tools/check-includes.sh $f $(call reached_from,$f) &&) true

$(BUILD)/tidy/%.cpp: FORCE
	@$(call write_unit,$(call sources_in,$*))

tidy = $(CLANG_TIDY) --quiet $(1) -- $(LINT_FLAGS)
tidy-file-%: FORCE
	@$(call tidy,$(subst +,/,$*))
tidy-tests-%: $(BUILD)/tidy/tests/%.cpp FORCE
	@$(call tidy,$<)
tidy-%: $(BUILD)/tidy/src/%.cpp FORCE
	@$(call tidy,$<)
