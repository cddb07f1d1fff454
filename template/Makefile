# make            builds newgame.so
# make check      tests it against the interface, and solves sample.txt
# make install    copies it to your plugin folder, where `engine --list` finds it

# The engine that wrote this file or, if that has moved, the one on the PATH.
ENGINE ?= "$$(command -v @ENGINE@ || echo engine)"
PLUGIN_DIR ?= "$${XDG_DATA_HOME:-$$HOME/.local/share}/engine/plugins"
CFLAGS ?= -O2 -g -Wall -Wextra -Wconversion

newgame.so: $(wildcard *.c *.h)
	$(CC) -std=c11 $(CFLAGS) -shared -fPIC -fvisibility=hidden -Wl,-z,defs \
	    -I"$$($(ENGINE) --include-dir)" -o $@ *.c $(LDLIBS)

.PHONY: check install clean
check: newgame.so
	@$(ENGINE) --check ./newgame.so
	@$(ENGINE) --game ./newgame.so sample.txt

install: newgame.so
	install -D -t $(PLUGIN_DIR) newgame.so

clean:
	rm -f newgame.so
