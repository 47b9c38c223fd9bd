# make serve    starts the daily board's server; ARGS holds its options

.PHONY: serve
serve:
	@tools/setup.sh install build
	@$(MAKE) pearlwake-server
	./pearlwake-server $(ARGS)
