# `make` builds build/engine and a plugin for each folder in plugins/. The other targets:
#   setup demo test lint bench fuzz pictures install uninstall dist deb clean

VERSION := 0.1.0
BUILD := build
CFLAGS ?= -O2 -g
# A comma-separated list for -fsanitize. Give such a build its own BUILD folder.
SANITIZE :=

MAKEFLAGS += --no-builtin-rules --no-print-directory
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
.SECONDEXPANSION:

sources_in = $(sort $(shell find $(1) -name '*.c'))
objects_of = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

HEADERS := $(wildcard include/engine/*.h)
GAMES := $(patsubst plugins/%/,%,$(wildcard plugins/*/))
PLUGINS := $(GAMES:%=$(BUILD)/plugins/%.so)
CORE_OBJECTS := $(call objects_of,$(filter-out core/main.c,$(call sources_in,core)))

# pkg-config runs in the recipes, since `make setup all` may have only just installed it.
LIBRARIES := glib-2.0 jansson
LIBRARY_CFLAGS = $$(pkg-config --cflags $(LIBRARIES) | sed 's/-I/-isystem /g')
LIBRARY_LIBS = -Wl,--as-needed $$(pkg-config --libs $(LIBRARIES)) -ldl -lm -pthread

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
	$(if $(WERROR),-Werror)
LANGUAGE = -std=c11 -D_GNU_SOURCE -DENGINE_VERSION='"$(VERSION)"' -Iinclude $(LIBRARY_CFLAGS)
SANITIZER := $(if $(SANITIZE),-fsanitize=$(SANITIZE) -fno-sanitize-recover=all)
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(SANITIZER) -fvisibility=hidden
LINK = $(CC) $(CFLAGS) $(LDFLAGS) $(SANITIZER)
# A sanitizer's runtime belongs to the executable, so its symbols stay undefined in a plugin.
LINK_PLUGIN = $(LINK) -shared $(if $(SANITIZE),,-Wl,-z,defs) -o $@ $^ $(LIBRARY_LIBS)

.PHONY: all demo clean
HOME_LINKS := $(BUILD)/include $(BUILD)/template $(BUILD)/engine.conf
all: $(BUILD)/engine $(PLUGINS) $(HOME_LINKS)

# The executable finds these beside itself.
$(HOME_LINKS):
	@mkdir -p $(@D)
	@ln -sfnr $(wildcard $(@F) config/$(@F)) $@

$(BUILD)/obj/core/%.o: LOCAL_FLAGS := -Icore -fPIE
$(BUILD)/obj/plugins/%.o: LOCAL_FLAGS := -fPIC
$(BUILD)/obj/%.o: %.c Makefile | libraries
	@mkdir -p $(@D)
	@echo "  CC    $<"
	@$(COMPILE) $(LOCAL_FLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/engine: $(call objects_of,core/main.c) $(CORE_OBJECTS)
	@echo "  LINK  $@"
	@$(LINK) -o $@ $^ $(LIBRARY_LIBS)

$(BUILD)/plugins/%.so: $$(call objects_of,$$(call sources_in,plugins/$$*))
	@mkdir -p $(@D)
	@echo "  LINK  $@"
	@$(LINK_PLUGIN)

demo: all
	$(BUILD)/engine --list
	$(BUILD)/engine --game powerball --explain plugins/powerball/samples/forms/plain.txt

clean:
	rm -rf $(BUILD)

include $(wildcard mk/*.mk)
-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
