# Installing and packaging. The executable finds the rest relative to itself, so the layout under
# PREFIX is fixed, and an installed tree can be moved.

PREFIX ?= /usr/local
ROOT = $(DESTDIR)$(PREFIX)
TEMPLATE := $(addprefix template/,newgame.c sample.txt Makefile)
MANUAL := README.md CHANGELOG.md $(wildcard docs/*.md docs/*.svg) \
	$(shell find plugins -name README.md)

INSTALLED := bin/engine $(GAMES:%=lib/engine/plugins/%.so) lib/pkgconfig/engine.pc $(HEADERS) \
	share/engine/engine.conf $(TEMPLATE:%=share/engine/%) share/man/man1/engine.1 \
	share/bash-completion/completions/engine
OWN_FOLDERS := lib/engine include/engine share/engine

.PHONY: install uninstall dist deb
install: all
	install -D -t "$(ROOT)/bin" $(BUILD)/engine
	install -D -m 644 -t "$(ROOT)/lib/engine/plugins" $(PLUGINS)
	install -D -m 644 -t "$(ROOT)/include/engine" $(HEADERS)
	install -D -m 644 -t "$(ROOT)/share/engine" config/engine.conf
	install -D -m 644 -t "$(ROOT)/share/engine/template" $(TEMPLATE)
	install -D -m 644 -t "$(ROOT)/share/man/man1" config/engine.1
	install -D -m 644 config/completion.bash "$(ROOT)/share/bash-completion/completions/engine"
	sed 's/@VERSION@/$(VERSION)/' config/engine.pc.in | \
	    install -D -m 644 /dev/stdin "$(ROOT)/lib/pkgconfig/engine.pc"
	@for page in $(MANUAL); do install -D -m 644 $$page "$(ROOT)/share/doc/engine/$$page"; done

# Plugins that others have added stay, and so do the folders that hold them.
uninstall:
	@cd "$(ROOT)" && rm -f $(INSTALLED) $(MANUAL:%=share/doc/engine/%) && \
	for folder in $(OWN_FOLDERS) share/doc/engine; do \
	    [ ! -d $$folder ] || find $$folder -type d -empty -delete; \
	done

DIST_FILES := Makefile README.md CHANGELOG.md .clang-format .clang-tidy .ci config core docs \
	include mk plugins template tests

dist:
	@mkdir -p $(BUILD)
	tar --create --gzip --file $(BUILD)/engine-$(VERSION).tar.gz --sort=name --owner=0 --group=0 \
	    --transform 's,^,engine-$(VERSION)/,' $(DIST_FILES)

# dpkg-shlibdeps works out the libraries' packages, and wants a debian/control to stand beside.
DEB = $(BUILD)/deb
deb: all
	rm -rf $(DEB)
	umask 022 && $(MAKE) install DESTDIR=$(DEB)/root PREFIX=/usr >/dev/null
	strip --strip-unneeded $(DEB)/root/usr/bin/engine $(DEB)/root/usr/lib/engine/plugins/*.so
	gzip -9n $(DEB)/root/usr/share/man/man1/engine.1
	install -d -m 755 $(DEB)/debian $(DEB)/root/DEBIAN && touch $(DEB)/debian/control
	depends=$$(cd $(DEB) && dpkg-shlibdeps -O root/usr/bin/engine root/usr/lib/engine/plugins/*.so \
	    2>/dev/null) && \
	sed -e 's/@VERSION@/$(VERSION)/' -e "s/@ARCHITECTURE@/$$(dpkg --print-architecture)/" \
	    -e "s/@DEPENDS@/$${depends#*=}/" config/control.in >$(DEB)/root/DEBIAN/control
	dpkg-deb --root-owner-group --build $(DEB)/root $(BUILD)
