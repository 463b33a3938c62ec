# Builds $(BUILD)/coinop. `make help` lists the targets; each folder under tests/ adds its own
# through a rules.mk.

VERSION := 3.0.0

BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
MAKEFLAGS += --no-builtin-rules --no-print-directory

# Targets that set themselves up run the real work in a parallel sub-make.
JOBS ?= $(shell nproc)
PARALLEL = $(if $(filter -j%,$(MAKEFLAGS)),,-j$(JOBS))
ENSURE := debian/ensure-packages
BUILD_PACKAGES := gcc libc6-dev pkgconf libasound2-dev libdrm-dev libevdev-dev \
	liblua5.4-dev libmicrohttpd-dev libpng-dev libqrencode-dev libsndfile1-dev libsqlite3-dev \
	libsystemd-dev libudev-dev zlib1g-dev

Q := $(if $(V),,@)
say = $(if $(V),,@printf '  %-6s %s\n' $(1) $(2))

# Libraries

LIBRARIES := alsa libdrm libevdev libmicrohttpd libpng libqrencode libsystemd libudev lua5.4 sndfile \
	sqlite3 zlib
# SDL2 serves only the desktop window, and is loaded when one is opened. WINDOW=0 leaves it out.
WINDOW ?= $(shell $(PKG_CONFIG) --exists sdl2 2>/dev/null && echo 1 || echo 0)
pkg_cflags = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(1) 2>/dev/null))
pkg_libs = $(shell $(PKG_CONFIG) --libs $(1) 2>/dev/null)

# Flags

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2 \
	-Wstrict-prototypes -Wmissing-prototypes -Wvla -Wundef -Wwrite-strings -Wcast-qual \
	$(if $(WERROR),-Werror)
# A fused multiply and add rounds differently, and scripts must play the same on every CPU.
SOURCE_FLAGS := -std=c11 -ffp-contract=off -Iinclude -iquote src -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 \
	-DCOINOP_VERSION='"$(VERSION)"' -DCOINOP_WINDOW=$(WINDOW) \
	$(call pkg_cflags,$(LIBRARIES) $(if $(filter 1,$(WINDOW)),sdl2))
SANITIZE_FLAGS := $(if $(SANITIZE),-fsanitize=$(SANITIZE) -fno-sanitize-recover=all \
	-fno-omit-frame-pointer)
LIBS := $(call pkg_libs,$(LIBRARIES)) -lm -pthread

# A file named *_sse2.c, *_avx2.c or *_neon.c is built only for its CPU, and is the only place
# where that instruction set is switched on.
MACHINE := $(shell $(CC) -dumpmachine 2>/dev/null)
ifneq ($(filter x86_64-%,$(MACHINE)),)
SIMD_SETS := sse2 avx2
FLAGS_avx2 := -mavx2 -mbmi -mbmi2 -mpopcnt
else ifneq ($(filter aarch64-%,$(MACHINE)),)
SIMD_SETS := neon
else ifneq ($(filter arm%,$(MACHINE)),)
SIMD_SETS := neon
BASELINE_FLAGS := -marm -march=armv6 -mfpu=vfp
FLAGS_neon := -march=armv7-a -mfpu=neon
endif
simd_flags = $(FLAGS_$(lastword $(subst _, ,$(basename $(1)))))
for_this_cpu = $(filter-out $(foreach set,$(filter-out $(SIMD_SETS),sse2 avx2 neon),%_$(set).c),$(1))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(call for_this_cpu,$(1)))

COMPILE = $(CC) $(SOURCE_FLAGS) $(WARNINGS) $(BASELINE_FLAGS) $(SANITIZE_FLAGS) -pthread \
	-ffunction-sections $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) $(SANITIZE_FLAGS) $(CFLAGS) -Wl,--as-needed,--gc-sections $(LDFLAGS)

# The program

SOURCES := $(filter-out src/app/main.c src/browser/%,$(sort $(shell find src -name '*.c')))
CORE_MODULES := art base cabinet game games gfx ledger mask mixer replay venue
CORE_SOURCES := $(filter-out src/base/embedded.c,$(filter $(CORE_MODULES:%=src/%/%),$(SOURCES)))
include src/browser/rules.mk
ASSETS := $(sort $(shell find assets -type f ! -name '*.gpl')) $(if $(filter 1,$(WEB)),$(WASM))
LIBRARY := $(BUILD)/libcoinop.a

.PHONY: all
all: $(BUILD)/coinop ## Build the program; installs nothing

$(BUILD)/coinop: $(call objects,src/app/main.c) $(LIBRARY)
	$(call say,LINK,$@)
	$(Q)$(LINK) -o $@ $^ $(LIBS)

$(LIBRARY): $(call objects,$(SOURCES)) $(BUILD)/obj/embedded.o $(BUILD)/files.txt
	$(Q)rm -f $@ && $(AR) qcs $@ $(filter %.o,$^)

$(BUILD)/obj/%.o: %.c $(BUILD)/flags.txt
	$(call say,CC,$<)
	@mkdir -p $(@D)
	$(Q)$(COMPILE) $(call simd_flags,$<) $(EXTRA_FLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/obj/embedded.o: src/base/embed.sh $(ASSETS) $(BUILD)/files.txt $(BUILD)/flags.txt
	$(call say,EMBED,assets)
	@mkdir -p $(@D)
	$(Q)sh $< $(ASSETS) >$(@:.o=.c)
	$(Q)$(COMPILE) -c -o $@ $(@:.o=.c)

# These two change only when their text does, so that a new flag or a deleted file rebuilds.
remember = mkdir -p $(@D); echo '$(1)' | cmp -s - $@ || echo '$(1)' >$@

$(BUILD)/flags.txt: FORCE
	@$(PKG_CONFIG) --exists $(LIBRARIES) 2>/dev/null || { \
		echo 'Libraries are missing. `make setup` installs: $(BUILD_PACKAGES)' >&2; exit 1; }
	@$(call remember,$(subst ',,$(COMPILE) $(LDFLAGS)))

$(BUILD)/files.txt: FORCE
	@$(call remember,$(SOURCES) $(ASSETS))

-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)

.PHONY: setup run web clean help FORCE
setup: ## Install the packages that the build needs
	@$(ENSURE) $(BUILD_PACKAGES)

run: setup ## Set up, build and play
	@$(if $(DISPLAY)$(WAYLAND_DISPLAY),$(ENSURE) libsdl2-dev)
	@$(MAKE) $(PARALLEL) all
	@sh src/app/first-run.sh $(BUILD)

web: ## Set up, and make build/coinop.html: the cabinet in a browser
	@$(ENSURE) $(BUILD_PACKAGES) $(WEB_PACKAGES)
	@$(MAKE) $(PARALLEL) WEB=1 all
	$(Q)$(BUILD)/coinop web $(BUILD)/coinop.html --config /dev/null --db $(BUILD)/web/none.db
	@echo 'Open $(BUILD)/coinop.html in a browser.'

clean: ## Delete all that was built
	rm -rf $(BUILD)

help: ## List these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' $(filter-out %.d,$(MAKEFILE_LIST)) | expand -t 18

include $(wildcard systemd/rules.mk debian/targets.mk) tests/rules.mk \
	$(wildcard tests/*/rules.mk tests/*/*/rules.mk tests/*/*/*/rules.mk)
