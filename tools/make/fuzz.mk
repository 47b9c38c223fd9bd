# make fuzz      every reader under libFuzzer; make fuzz-level runs one. FUZZ_SECONDS is the time for each

FUZZ_SECONDS ?= 600
FUZZERS := $(basename $(notdir $(wildcard tests/fuzz/*.cpp)))

# What a fuzzer links: a folder, and the one file of a later folder that it feeds.
FUZZED_FOLDER_level := level
FUZZED_FOLDER_rules := rules
FUZZED_FOLDER_replay := replay
FUZZED_FOLDER_messages := daily
FUZZED_FOLDER_settings := store
FUZZED_FOLDER_pack := play
FUZZED_FOLDER_theme := base
FUZZED_FILE_theme := src/view/theme_file.o
FUZZED_FOLDER_glyphs := base
FUZZED_FILE_glyphs := src/terminal/glyphs.o

# Inputs go up to each reader's limit, which is 1 MiB unless it is given here.
FUZZ_BYTES_replay := 16777216
FUZZ_BYTES_messages := 524288

# toml++ is compiled in from its headers, so that its assertions are on and the sanitizers see inside it.
FUZZING = VARIANT=fuzz CXX='$(CLANG)' OPT='-O1 -g1' SANITIZE='$(SANITIZERS) -fsanitize=fuzzer-no-link' \
    CXXFLAGS='-UTOML_HEADER_ONLY -UTOML_SHARED_LIB'

.PHONY: fuzz
fuzz:
	@for fuzzer in $(FUZZERS); do $(MAKE) fuzz-$$fuzzer || exit; done

fuzz-%: FORCE
	@tools/setup.sh install build lint
	@$(MAKE) $(FUZZING) build/fuzz/bin/fuzzer-$*
	@mkdir -p build/fuzz/corpus-$*
	build/fuzz/bin/fuzzer-$* -max_total_time=$(FUZZ_SECONDS) -max_len=$(or $(FUZZ_BYTES_$*),1048576) -timeout=60 \
	    -print_funcs=0 -artifact_prefix=build/fuzz/ build/fuzz/corpus-$* data tests/samples tests/fuzz/seeds

$(BUILD)/bin/fuzzer-%: $(BUILD)/tests/fuzz/%.o $$(call objects_of,$$(FUZZED_FOLDER_$$*)) \
        $$(addprefix $(BUILD)/,$$(FUZZED_FILE_$$*)) | $(BUILD)/bin/data
	@$(call link,$(FUZZED_FOLDER_$*)) -fsanitize=fuzzer
