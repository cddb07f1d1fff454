# `make lint` checks the layout of all code, runs clang-tidy on all of it, and cppcheck on the
# product. `make tidy/FILE` runs clang-tidy on one file.

PRODUCT_FOLDERS := $(wildcard include core plugins template)
C_FILES = $(shell find $(PRODUCT_FOLDERS) tests -name '*.[ch]')
TIDY_TARGETS := $(addprefix tidy/,$(call sources_in,$(PRODUCT_FOLDERS) tests))

.PHONY: lint format check-format tidy cppcheck $(TIDY_TARGETS)
lint: check-format tidy cppcheck

format:
	@clang-format -i $(C_FILES)

check-format:
	@clang-format --dry-run --Werror $(C_FILES)

tidy: $(TIDY_TARGETS)
$(TIDY_TARGETS): tidy/%:
	@echo "  TIDY  $*"
	@clang-tidy --quiet $* -- $(LANGUAGE) $(WARNINGS) $(TEST_FLAGS) -fno-caret-diagnostics

cppcheck:
	cppcheck --quiet --error-exitcode=1 --enable=warning,style,performance,portability \
	    --std=c11 --library=gtk,posix --inline-suppr -D__GNUC__ -DENGINE_VERSION='"0"' \
	    '-DG_GNUC_PRINTF(format,first)=' -Iinclude -Icore $(PRODUCT_FOLDERS)
