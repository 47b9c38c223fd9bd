# make check-newest    the unit tests against conda-forge's newest libraries, and the sources against libc++

MICROMAMBA ?= micromamba
NEWEST_LIBRARIES ?= $(CURDIR)/build/newest-libraries
CONDA_PACKAGES := fmt catch2 cli11 tomlplusplus nlohmann_json libutf8proc sqlite libzip ncurses libcurl libmicrohttpd \
    sdl2 sdl2_image sdl2_ttf sdl2_mixer libvorbis

WITH_NEWEST = PKG_CONFIG_PATH='$(NEWEST_LIBRARIES)/lib/pkgconfig:$(NEWEST_LIBRARIES)/share/pkgconfig' $(MAKE) \
    CPPFLAGS='-isystem $(NEWEST_LIBRARIES)/include' LDFLAGS='-L$(NEWEST_LIBRARIES)/lib -Wl,-rpath,$(NEWEST_LIBRARIES)/lib'

.PHONY: check-newest newest-libraries check-syntax
check-newest: newest-libraries
	@tools/setup.sh install build newest
	+@$(WITH_NEWEST) VARIANT=newest OPT=-O0 unit-tests check-manual-page
	+@$(WITH_NEWEST) VARIANT=libc++ CXX='$(CLANG) -stdlib=libc++' check-syntax

# The compiler's lists of dependencies leave out the libraries' headers, so a change of versions starts afresh.
newest-libraries:
	@command -v $(MICROMAMBA) >/dev/null || { echo "This check needs micromamba. Get it with 'brew install micromamba'," \
	    "or as Mamba's installation guide says; MICROMAMBA=/its/path names one that is not on the PATH." >&2; exit 1; }
	@$(MICROMAMBA) $(if $(wildcard $(NEWEST_LIBRARIES)/conda-meta),install,create) --yes --quiet \
	    --prefix '$(NEWEST_LIBRARIES)' --override-channels --channel conda-forge $(CONDA_PACKAGES)
	@$(MICROMAMBA) update --all --yes --quiet --prefix '$(NEWEST_LIBRARIES)' --override-channels --channel conda-forge
	@mkdir -p build && ls '$(NEWEST_LIBRARIES)/conda-meta' >build/newest-versions.new
	@cmp -s build/newest-versions.new build/newest-versions || rm -rf build/newest build/libc++
	@mv build/newest-versions.new build/newest-versions
	@sed -nE $(foreach p,$(CONDA_PACKAGES),-e 's/^($p)-([0-9][^-]*)-.*/\1 \2/p') build/newest-versions | paste -sd,

.PHONY: check-manual-page
check-manual-page: $(PROGRAMS:%=$(BUILD)/bin/%)
	@$< --manual-page | grep -q '^\.SH "PEARLWAKE SIMULATE"'

# The libraries are built for libstdc++, so nothing can be linked with libc++.
check-syntax: $(patsubst %,$(BUILD)/syntax/%.ok,$(foreach f,$(FOLDERS),$(call directories_in,src/$f)))

$(BUILD)/syntax/%.ok: $(BUILD)/unity/%.cpp $(BUILD)/flags
	@mkdir -p $(@D)
	$(say) check $*
	@$(COMPILE) -I. $(VERSION_FLAG) -fsyntax-only -MF $(@:.ok=.d) -MT $@ $<
	@touch $@
