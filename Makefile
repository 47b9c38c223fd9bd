# make          build the game (installs nothing)      make lint     clang-format, clang-tidy and mypy
# make run      install what is missing, build, play    make assets   draw the art and sounds again
# make test     install what is missing, run all tests  make bench    time every feature
# make test-X   the tests of one folder, such as game   make fuzz     fuzz the readers
# make web      build it for a browser                 make clean

VERSION := 2.0.0

JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
MAKEFLAGS += --no-builtin-rules --no-print-directory
ifeq ($(MAKELEVEL)$(filter -j%,$(MAKEFLAGS)),0)
MAKEFLAGS += -j$(JOBS)
endif

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
.SECONDEXPANSION:

# What each folder may include, beside what those include (docs/architecture.md), and the libraries that it adds.
FOLDERS := base rules level game replay bot stats daily store play platform view ui online editor scenes cli web terminal server
USES_rules := base
USES_level := rules
USES_game := level
USES_replay := game
USES_bot := game
USES_stats := bot replay
USES_daily := replay
USES_store := replay
USES_play := store daily
USES_platform := base
USES_view := game platform
USES_ui := view store
USES_online := daily store platform
USES_editor := ui play stats
USES_scenes := editor online
USES_cli := scenes
USES_web := scenes
USES_terminal := play
USES_server := daily store

PACKAGES_base := fmt libutf8proc tomlplusplus
PACKAGES_store := sqlite3 libzip
PACKAGES_platform := sdl2 SDL2_image SDL2_ttf SDL2_mixer vorbisfile libcurl
PACKAGES_terminal := ncursesw
PACKAGES_server := libmicrohttpd

include tools/make/build.mk
include $(filter-out tools/make/build.mk,$(wildcard tools/make/*.mk))

.PHONY: all run assets clean
all: $(PROGRAMS)

run:
	@tools/setup.sh install build
	@$(MAKE) pearlwake$(EXE)
	./pearlwake$(EXE) $(ARGS)

assets:
	@tools/setup.sh install assets
	$(SYSTEM_PYTHON) tools/assets/generate.py

clean:
	rm -rf build $(PROGRAMS)
