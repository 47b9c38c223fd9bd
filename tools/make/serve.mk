# make serve    starts the daily board's server, with the browser build if `make web` has made one; ARGS holds its options

.PHONY: serve
serve:
	@tools/setup.sh install build
	@$(MAKE) pearlwake-server
	./pearlwake-server $(if $(wildcard build/web/index.html),$(if $(filter --web --web=%,$(ARGS)),,--web build/web)) $(ARGS)

# The server gives out these fonts, and so their licences.
$(BUILD)/built_in.a: $(foreach font,OpenSans PressStart2P,$(BUILD)/built_in/assets/fonts/$(font)-LICENSE.txt.o)
