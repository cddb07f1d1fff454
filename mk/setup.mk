# `make setup` installs the Debian packages that are missing. No other target installs anything.

BUILD_PACKAGES := libc6-dev pkg-config libglib2.0-dev libjansson-dev
TEST_PACKAGES := libxml2-utils parallel git man-db dpkg-dev
PACKAGES ?= $(BUILD_PACKAGES) $(TEST_PACKAGES)

.PHONY: setup libraries
setup:
	@missing=; for package in $(PACKAGES); do \
	    dpkg-query -W -f '$${Status}' $$package 2>/dev/null | grep -q 'ok installed' || \
	        missing="$$missing $$package"; \
	done; \
	if [ -n "$$missing" ]; then \
	    echo "Installing$$missing"; \
	    apt="$$([ "$$(id -u)" = 0 ] || echo sudo) env DEBIAN_FRONTEND=noninteractive apt-get -q"; \
	    $$apt update && $$apt install -y --no-install-recommends $$missing; \
	fi

libraries: $(filter setup,$(MAKECMDGOALS))
	@missing=; for library in $(LIBRARIES); do \
	    pkg-config --exists $$library 2>/dev/null || missing="$$missing $$library"; \
	done; \
	command -v pkg-config >/dev/null || missing=" pkg-config, and perhaps$$missing"; \
	if [ -n "$$missing" ]; then \
	    echo "Missing:$$missing. On Debian, 'make setup' installs $(BUILD_PACKAGES)." >&2; \
	    exit 1; \
	fi
