# `make bench` runs every program in tests/bench/, and `make bench-NAME` runs one. Corpora and
# peers are not part of the project: see docs/benchmarks.md for the variables that name them.

BENCHES := $(filter-out measure,$(basename $(notdir $(wildcard tests/bench/*.c))))

path_option = $(if $(2),--$(1) '$(abspath $(2))')
BENCH_OPTIONS_maps = $(call path_option,maps,$(MAPS))
BENCH_OPTIONS_battleship = $(call path_option,peer,$(BATTLESHIP_PEER)) \
	$(call path_option,batch-peer,$(BATTLESHIP_BATCH_PEER))
BENCH_OPTIONS_rushhour = $(call path_option,database,$(RUSH_DATABASE)) \
	$(call path_option,peer,$(RUSH_PEER))
BENCH_OPTIONS_nonogram = $(call path_option,corpus,$(NONOGRAMS)) \
	$(call path_option,lalafrog,$(LALAFROG)) $(call path_option,pbnsolve,$(PBNSOLVE))

$(BUILD)/bench/%: $(BUILD)/obj/tests/bench/%.o $(BUILD)/obj/tests/bench/measure.o \
		$(BUILD)/lib/support.a
	@mkdir -p $(@D)
	@$(LINK) -o $@ $^ $(LIBRARY_LIBS)

$(BUILD)/bench/empty_glib: $(BUILD)/obj/tests/reference/empty_glib.o
	@mkdir -p $(@D)
	@$(LINK) -o $@ $^ $(LIBRARY_LIBS)

.PHONY: bench
bench:
	@for name in $(BENCHES); do $(MAKE) bench-$$name || exit; done

bench-%: all $$(BASELINE) $(BUILD)/bench/empty_glib $(BUILD)/bench/%
	@echo "== $*"
	@$(BUILD)/bench/$* $(BENCH_OPTIONS_$*)
