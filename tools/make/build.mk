# Compiling and linking. Each VARIANT has its own folder under build/.
# The files of a directory are compiled as one unit: that reads the libraries' headers once, and lets a tick inline.

VARIANT ?= release
BUILD := build/$(VARIANT)
OPT ?= -O2
CLANG ?= clang++-19
PKG_CONFIG ?= pkg-config
PKG_CONFIG_LINK ?= --libs
SYSTEM_PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)
ifeq ($(OS),Windows_NT)
EXE := .exe
endif
PROGRAMS := pearlwake$(EXE) $(if $(EXE),,$(foreach f,terminal server,$(if $(wildcard src/$f/main.cpp),pearlwake-$f)))

files_under = $(wildcard $(1)/$(2) $(1)/*/$(2) $(1)/*/*/$(2))
reached_from = $(sort $(1) $(foreach used,$(USES_$(1)),$(call reached_from,$(used))))
packages_of = $(foreach folder,$(call reached_from,$(1)),$(PACKAGES_$(folder)))

# A missing package is reported once, by the `libraries` check below. The libraries' headers are not ours to warn about.
PACKAGE_FLAGS := $(patsubst -I%,-isystem %,$(sort $(filter-out -Dmain=%,$(shell \
    for package in $(foreach f,$(FOLDERS),$(PACKAGES_$f)); do $(PKG_CONFIG) --cflags $$package; done 2>/dev/null))))
# Clang reports a deprecated call inside libstdc++ 12's stable_sort as ours.
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers $(if $(WERROR),-Werror) \
    $(if $(findstring clang,$(CXX)),-Wno-deprecated-declarations)
SOURCE_FLAGS = -std=c++20 -Iinclude $(PACKAGE_FLAGS) $(WARNINGS) $(CPPFLAGS)
COMPILE = $(CXX) $(SOURCE_FLAGS) $(OPT) $(SANITIZE) $(CXXFLAGS) $(EXTRA_CXXFLAGS) -MMD -MP
AS_NEEDED := $(if $(filter Darwin,$(shell uname)),,-Wl,--as-needed)
link = $(CXX) $(OPT) $(SANITIZE) $(LDFLAGS) -pthread -o $@ $(filter %.o %.a,$^) $(AS_NEEDED) \
    $(shell $(PKG_CONFIG) $(PKG_CONFIG_LINK) $(call packages_of,$(1))) $(LDLIBS)

sources_in = $(filter-out %/main.cpp,$(call files_under,$(1),*.cpp))
directories_in = $(patsubst %/,%,$(sort $(dir $(call sources_in,$(1)))))
objects_in = $(patsubst %,$(BUILD)/unity/%.o,$(call directories_in,$(1)))
# The linker keeps the first copy of a template. With these last, a plain game never has to load their pages.
SELDOM_RUN := bot stats daily online editor
seldom_last = $(filter-out $(SELDOM_RUN),$(1)) $(filter $(SELDOM_RUN),$(1))
objects_of = $(foreach folder,$(call seldom_last,$(call reached_from,$(1))),$(call objects_in,src/$(folder))) \
    $(BUILD)/built_in.a

.PHONY: libraries FORCE
libraries:
	@CXX='$(CXX)' PKG_CONFIG='$(PKG_CONFIG)' tools/setup.sh check $(foreach f,$(or $(NEEDED_FOLDERS),$(FOLDERS)),$(PACKAGES_$f))

# Touches the target only when its text changes.
write_if_changed = mkdir -p $(@D) && printf '%s\n' $(1) >$@.new && { cmp -s $@.new $@ && rm $@.new || mv $@.new $@; }

$(BUILD)/flags: FORCE | libraries
	@$(call write_if_changed,'$(CXX) $(OPT) $(SANITIZE) $(CXXFLAGS) $(VERSION)')

$(BUILD)/%.o: %.cpp $(BUILD)/flags
	@mkdir -p $(@D)
	$(say) compile $<
	@$(COMPILE) $(FILE_FLAGS) -c $< -o $@

write_unit = $(call write_if_changed,$(foreach file,$(sort $(1)),'#include "$(file)"'))
$(BUILD)/unity/%.cpp: FORCE
	@$(call write_unit,$(filter-out %/main.cpp,$(wildcard $*/*.cpp)))

$(BUILD)/unity/%.o: $(BUILD)/unity/%.cpp $(BUILD)/flags
	$(say) compile $*
	@$(COMPILE) -I. $(if $(filter $(OPTIMISED_UNITS),$*),-O1) $(FILE_FLAGS) -c $< -o $@

say = $(if $(findstring s,$(firstword -$(MAKEFLAGS))),@:,@echo)
VERSION_FLAG := -DPEARLWAKE_VERSION='"$(VERSION)"'
$(BUILD)/unity/src/base.o: FILE_FLAGS = $(VERSION_FLAG)
# Reading x and y as one vector, just after writing one of them, stalls the processor.
$(BUILD)/unity/src/game.o $(BUILD)/unity/src/game/habits.o $(BUILD)/unity/src/bot.o: FILE_FLAGS = -fno-tree-slp-vectorize
# These wait for the player and not the processor, and smaller code is less to load and to keep in memory.
SMALL_UNITS := base/command_line cli editor online play scenes scenes/adventure scenes/help scenes/playing \
    scenes/replays scenes/together store ui ui/widgets
$(SMALL_UNITS:%=$(BUILD)/unity/src/%.o): FILE_FLAGS = $(if $(filter -O2,$(OPT)),-Os)

# Files compiled into the executables. A/B-c.d becomes `std::string_view pearlwake::built_in::b_c_d()`.
BUILT_IN := $(wildcard data/rules/reef.toml assets/tileset.png assets/fonts/*.ttf) \
    $(foreach kind,toml css html sql,$(call files_under,src,*.$(kind)))

$(BUILD)/built_in/%.o: % tools/embed.sh $(BUILD)/flags
	@mkdir -p $(@D)
	@tools/embed.sh $< >$(@:.o=.cpp)
	@$(CXX) -std=c++20 -c $(@:.o=.cpp) -o $@

$(BUILD)/built_in.a: $(BUILT_IN:%=$(BUILD)/built_in/%.o)
	@rm -f $@ && $(AR) rcs $@ $^

# Programs look for data/ and assets/ beside themselves.
$(BUILD)/bin/data $(BUILD)/bin/assets:
	@mkdir -p $(@D) && ln -sfn ../../../$(@F) $@

FOLDER_OF_pearlwake := cli
FOLDER_OF_pearlwake-terminal := terminal
FOLDER_OF_pearlwake-server := server
$(PROGRAMS:%=$(BUILD)/bin/%): $(BUILD)/bin/%$(EXE): $(BUILD)/src/$$(FOLDER_OF_$$*)/main.o \
        $$(call objects_of,$$(FOLDER_OF_$$*)) $$(EXTRA_OBJECTS_$$*) | $(BUILD)/bin/data $(BUILD)/bin/assets
	$(say) link $(@F)
	@$(call link,$(FOLDER_OF_$*))

$(PROGRAMS): %: $(BUILD)/bin/% FORCE
	@cmp -s $< $@ || { rm -f $@ && cp $< $@; }

-include $(shell find $(BUILD) -name '*.d' 2>/dev/null)
