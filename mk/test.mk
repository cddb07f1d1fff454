# Each test_*.c under tests/ is a program. One in tests/games/NAME/ also links that game's code.
# The other files in tests/support/ and tests/games/ are shared by the tests and the benchmarks.

TEST_FLAGS := -Icore -Iplugins -Itests -DSOURCE_DIR='"$(CURDIR)"' \
	-DBUILD_DIR='"$(abspath $(BUILD))"' -DSANITIZED=$(if $(SANITIZE),1,0)
TEST_SOURCES := $(wildcard tests/test_*.c tests/games/*/test_*.c)
TESTS := $(TEST_SOURCES:%.c=$(BUILD)/%)
SUPPORT_SOURCES := $(filter-out $(TEST_SOURCES),$(wildcard tests/support/*.c tests/games/*/*.c))
FIXTURES := $(patsubst tests/%.c,$(BUILD)/%.so,$(wildcard tests/fixtures/*.c))
FLAWS := $(shell sed -n '/^typedef enum Flaw/,/^}/s/^ *\([a-z_]*\),$$/\1/p' \
	tests/fixtures/flawed/flawed.c)
FLAWED := $(FLAWS:%=$(BUILD)/fixtures/flawed/%.so)
BASELINE := $(BUILD)/powerball_baseline

$(BUILD)/obj/tests/%.o: LOCAL_FLAGS := $(TEST_FLAGS) -fPIC

$(BUILD)/lib/core.a: $(CORE_OBJECTS)
$(BUILD)/lib/support.a: $(call objects_of,$(SUPPORT_SOURCES))
$(BUILD)/lib/%.a:
	@mkdir -p $(@D)
	@rm -f $@ && $(AR) qcs $@ $^

$(GAMES:%=$(BUILD)/lib/%.a): $(BUILD)/lib/%.a: $$(call objects_of,$$(call sources_in,plugins/$$*))

game_library = $(patsubst %,$(BUILD)/lib/%.a,$(filter $(GAMES),$(notdir $(1))))
$(TESTS): $(BUILD)/%: $(BUILD)/obj/%.o $(BUILD)/lib/support.a $$(call game_library,$$(*D)) \
		$(BUILD)/lib/core.a
	@mkdir -p $(@D)
	@echo "  LINK  $@"
	@$(LINK) -o $@ $^ $(LIBRARY_LIBS)

$(BUILD)/fixtures/%.so: $(BUILD)/obj/tests/fixtures/%.o
	@mkdir -p $(@D)
	@$(LINK_PLUGIN)

$(BUILD)/fixtures/flawed/no_symbol.so: FLAW_FLAGS := -Dengine_plugin=another_name
$(FLAWED): $(BUILD)/fixtures/flawed/%.so: tests/fixtures/flawed/flawed.c $(HEADERS) | libraries
	@mkdir -p $(@D)
	@$(COMPILE) -DFLAW=$* $(FLAW_FLAGS) -shared -fPIC -o $@ $<

$(BASELINE): tests/reference/powerball_baseline.c | libraries
	@mkdir -p $(@D)
	@$(CC) -std=c11 $(WARNINGS) -O3 -march=native -o $@ $<

.PHONY: test
test: all $(FIXTURES) $(FLAWED) $(BASELINE) $(TESTS)
	@tests/run-all $(TESTS)
