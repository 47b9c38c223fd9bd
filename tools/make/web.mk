# make web          the browser build, in build/web/. It needs Emscripten's emcc on the PATH (docs/browser.md)
# make check-web    plays that build in Chromium

WEB_LIBRARIES ?= $(CURDIR)/build/web-libraries
WEB_OPT ?= -Os
WEB_MAKE = PKG_CONFIG_LIBDIR="$(WEB_LIBRARIES)/prefix/lib/pkgconfig" $(MAKE) VARIANT=wasm CXX=em++ AR=emar \
    OPT='$(WEB_OPT) -fwasm-exceptions -msimd128' CPPFLAGS='-isystem $(WEB_LIBRARIES)/prefix/include' \
    NEEDED_FOLDERS='$(call reached_from,web)' PACKAGES_platform='$(filter-out libcurl,$(PACKAGES_platform))'

.PHONY: web web-libraries check-web
web-libraries:
	@command -v emcc >/dev/null || { echo "emcc is not on the PATH. docs/browser.md says how to get it." >&2 && exit 1; }
	@tools/setup.sh install web
	@tools/packaging/libraries.sh web "$(WEB_LIBRARIES)"

web: web-libraries
	+@$(WEB_MAKE) build/wasm/pearlwake.mjs
	@$(SYSTEM_PYTHON) -B tools/packaging/web.py build/wasm build/web "$(WEB_LIBRARIES)/prefix/licences"

check-web: web pearlwake pearlwake-server
	@tools/setup.sh install web-checks
	+@$(WEB_MAKE) build/wasm/verify.js
	PEARLWAKE_BIN=$(CURDIR) $(SYSTEM_PYTHON) -B -m unittest discover -s tests/browser $(ARGS)

# These run for every tick and every pixel. The rest is compiled to be small.
build/wasm/unity/src/game.o build/wasm/unity/src/platform.o build/wasm/unity/src/view/reef.o build/wasm/unity/src/web.o: \
    FILE_FLAGS = -O2

comma := ,
with_commas = $(subst $() ,$(comma),$(strip $(1)))
# By their paths, since for a name such as -logg emcc downloads a library of its own.
web_link = $(CXX) $(OPT) $(LDFLAGS) -o $@ $(filter %.o %.a,$^) $(wildcard $(WEB_LIBRARIES)/prefix/lib/*.a) -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB
WEB_ENTRIES := open frame hide open_file paste warn take_font close
WEB_FILES := data/level.txt data/mazes data/adventure data/rules assets/themes

build/wasm/pearlwake.mjs: $(BUILD)/src/web/main.o $$(filter-out %/desktop.o,$$(call objects_of,web)) src/web/bridge.js \
        $(shell find $(WEB_FILES) -type f)
	$(say) link $(@F)
	@$(web_link) --no-entry --js-library src/web/bridge.js $(WEB_FILES:%=--embed-file %) -sENVIRONMENT=web \
	    -sINITIAL_HEAP=64MB -sEXPORTED_FUNCTIONS=$(call with_commas,$(WEB_ENTRIES:%=_game_%) _malloc _free) \
	    -sEXPORTED_RUNTIME_METHODS=FS,stringToNewUTF8

build/wasm/verify.js: $(BUILD)/tests/browser/verify.o $$(call objects_of,replay)
	@$(web_link) -sENVIRONMENT=node -sNODERAWFS
