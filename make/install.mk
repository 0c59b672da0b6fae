# Installing, and the source archive.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
OBJCOPY ?= objcopy

PUBLIC_HEADERS := $(wildcard engine/include/twelvedeep/*.h)
MAN_PAGES := $(wildcard docs/man/*.6)
VERSION := $(shell sed -n 's/.*TWELVEDEEP_VERSION "\(.*\)"/\1/p' engine/include/twelvedeep/game.h)
PACKAGES_FOR_install := $(PACKAGES_FOR_all)

# The installed engine is one position-independent object, in which only the functions that the
# public headers declare are global. It is static because structs may grow from release to release.
PUBLIC_ENGINE := $(BUILD)/public/libtwelvedeep.a

$(BUILD)/public/exports: $(PUBLIC_HEADERS)
	@mkdir -p $(@D)
	@sed -nE '/^(static|typedef)/d; s/^[A-Za-z][^(=]*[ *]([a-z_]+)\(.*/\1/p' $^ | sort >$@

$(BUILD)/public/twelvedeep.o: $(call sources,engine/src) $(ENGINE) $(BUILD)/public/exports
	$(call show,compile) $(CC) $(LANGUAGE) -Iengine/src $(CPPFLAGS) $(CFLAGS) -fPIC \
		-fno-semantic-interposition -r -nostdlib $(filter %.c,$^) -o $@
	@$(OBJCOPY) --keep-global-symbols=$(BUILD)/public/exports $@

$(PUBLIC_ENGINE): $(BUILD)/public/twelvedeep.o
	$(archive)

.PHONY: install uninstall dist

install: $(PROGRAMS) $(PUBLIC_ENGINE) ## Install the programs and the engine library; takes PREFIX, DESTDIR
	install -D -m 755 -t '$(DESTDIR)$(BINDIR)' $(PROGRAMS)
	install -D -m 644 -t '$(DESTDIR)$(DATADIR)/man/man6' $(MAN_PAGES)
	install -D -m 644 -t '$(DESTDIR)$(DATADIR)/doc/twelvedeep' NOTICE openapi.yaml $(wildcard docs/*.md)
	install -D -m 644 -t '$(DESTDIR)$(INCLUDEDIR)/twelvedeep' $(PUBLIC_HEADERS)
	install -D -m 644 -t '$(DESTDIR)$(LIBDIR)' $(PUBLIC_ENGINE)
	printf '%s\n' 'includedir=$(INCLUDEDIR)' 'libdir=$(LIBDIR)' 'Version: $(VERSION)' \
		| cat - engine/twelvedeep.pc.in >$(BUILD)/public/twelvedeep.pc
	install -D -m 644 -t '$(DESTDIR)$(LIBDIR)/pkgconfig' $(BUILD)/public/twelvedeep.pc

uninstall: ## Remove what `make install` put there; saved games stay
	rm -f $(foreach file,$(notdir $(PROGRAMS)),'$(DESTDIR)$(BINDIR)/$(file)')
	rm -f $(foreach file,$(notdir $(MAN_PAGES)),'$(DESTDIR)$(DATADIR)/man/man6/$(file)')
	rm -f '$(DESTDIR)$(LIBDIR)/libtwelvedeep.a' '$(DESTDIR)$(LIBDIR)/pkgconfig/twelvedeep.pc'
	rm -rf '$(DESTDIR)$(INCLUDEDIR)/twelvedeep' '$(DESTDIR)$(DATADIR)/doc/twelvedeep'

dist: need-tool-git ## Pack the last commit as build/twelvedeep-VERSION.tar.gz
	@mkdir -p $(BUILD)
	git archive --prefix=twelvedeep-$(VERSION)/ -o $(BUILD)/twelvedeep-$(VERSION).tar.gz HEAD
