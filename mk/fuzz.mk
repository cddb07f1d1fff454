# `make fuzz` runs libFuzzer on each game, from its samples; `make fuzz-NAME` on one. What it learns
# stays in build/fuzz/NAME.corpus, and an input that fails is saved beside that.

FUZZ_SECONDS ?= 600
FUZZ_FLAGS ?= -max_total_time=$(FUZZ_SECONDS)
FUZZ_BUILD := $(BUILD)/fuzz

$(BUILD)/%.fuzzer: $(BUILD)/obj/tests/fuzz/fuzz_game.o $(CORE_OBJECTS) \
		$$(call objects_of,$$(call sources_in,plugins/$$*))
	@$(LINK) -fsanitize=fuzzer -o $@ $^ $(LIBRARY_LIBS)

.PHONY: fuzz
fuzz: $(GAMES:%=fuzz-%)

.PHONY: fuzzers
fuzzers:
	@$(MAKE) CC=clang BUILD=$(FUZZ_BUILD) SANITIZE=fuzzer-no-link,address,undefined \
	    $(GAMES:%=$(FUZZ_BUILD)/%.fuzzer)

fuzz-%: fuzzers
	@mkdir -p $(FUZZ_BUILD)/$*.corpus
	G_SLICE=always-malloc $(FUZZ_BUILD)/$*.fuzzer $(FUZZ_FLAGS) -max_len=1024 -timeout=60 \
	    -rss_limit_mb=4096 -verbosity=0 -print_funcs=0 -print_final_stats=1 -artifact_prefix=$(FUZZ_BUILD)/$*- \
	    $(FUZZ_BUILD)/$*.corpus $(wildcard plugins/$*/samples)
