# make install, make uninstall    honour PREFIX and DESTDIR
# make deb, make windows          leave their package in build/
# make check-packages             tries all of these on clean systems (docs/installing.md)

PREFIX ?= /usr/local
# Not every shell expands the tilde in PREFIX=~/.local.
INSTALL_ROOT := $(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))
BUILT_PROGRAMS := $(PROGRAMS:%=$(BUILD)/bin/%)

.PHONY: install uninstall deb windows check-packages
install: $(BUILT_PROGRAMS)
	@tools/packaging/install.sh install "$(INSTALL_ROOT)" $(BUILT_PROGRAMS)

uninstall:
	@tools/packaging/install.sh uninstall "$(INSTALL_ROOT)" $(BUILT_PROGRAMS)

deb:
	@tools/setup.sh install build deb
	@rm -rf build/deb
	@$(MAKE) install DESTDIR=build/deb PREFIX=/usr
	@tools/packaging/linux/deb.sh build/deb $(VERSION)

MINGW := x86_64-w64-mingw32
WINDOWS_LIBRARIES ?= $(CURDIR)/build/windows-libraries
windows:
	@tools/setup.sh install windows
	@tools/packaging/libraries.sh windows "$(WINDOWS_LIBRARIES)"
	@PKG_CONFIG_LIBDIR="$(WINDOWS_LIBRARIES)/prefix/lib/pkgconfig" $(MAKE) build/windows/bin/pearlwake.exe VARIANT=windows \
	    OS=Windows_NT NEEDED_FOLDERS='$(call reached_from,cli)' CXX=$(MINGW)-g++-posix AR=$(MINGW)-ar \
	    WINDRES=$(MINGW)-windres CPPFLAGS='-isystem $(WINDOWS_LIBRARIES)/prefix/include' \
	    PKG_CONFIG_LINK='--static --libs' LDFLAGS='-static -s -Wl,--gc-sections'
	@tools/packaging/windows/zip.sh build/windows/bin/pearlwake.exe "$(WINDOWS_LIBRARIES)" $(VERSION)

# The icon, the version and the manifest, for the cross-build and for MSYS2. SDL's own flags make it a program that
# opens no console.
ifdef EXE
WINDRES ?= windres
EXTRA_OBJECTS_pearlwake := $(BUILD)/resources.o
$(BUILD)/resources.o: $(wildcard tools/packaging/windows/pearlwake.*) assets/icon/pearlwake.ico $(BUILD)/flags
	@$(WINDRES) $(join -DMAJOR= -DMINOR= -DPATCH=,$(subst ., ,$(VERSION))) tools/packaging/windows/pearlwake.rc $@
endif

check-packages:
	tests/packages/check.py $(ARGS)
