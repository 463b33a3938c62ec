# Formatting, static analysis, strict warnings and the one-way arrows between modules.

# clang finds the arm64 C library, for the NEON files, by way of gcc's own.
LINT_PACKAGES = clang clang-format clang-tidy eslint flake8 lua-check node-chalk node-typescript \
	shellcheck $(BENCH_PACKAGES) $(call compiler_for,arm64) libc6-dev-arm64-cross

# ONLY=mask checks src/mask, include/coinop/mask and tests/unit/mask alone.
LINT_FOLDERS := $(if $(ONLY),$(wildcard $(foreach name,$(ONLY),\
	$(addsuffix /$(name),src src/games include/coinop tests/unit tests/tools))),\
	src include tests)
C_FILES = $(sort $(shell find $(LINT_FOLDERS) -name '*.[ch]'))
SHELL_FILES = $(shell grep -rlE '^.!/(usr/)?bin/(env )?(ba)?sh' .ci debian src tests)
TIDY_STAMPS := $(patsubst %.c,$(BUILD)/tidy/%.ok,$(filter %.c,$(C_FILES)))

# The analyser's budget for a function. Its own, 225000, takes half an hour of processor time.
ANALYZER_NODES ?= 25000

# Each SIMD file is analysed for its own CPU, so this CPU's headers are not put first.
TIDY_neon := --target=aarch64-linux-gnu
TIDY_sse2 := --target=x86_64-linux-gnu
TIDY_avx2 := $(TIDY_sse2) -mavx2 -mbmi -mbmi2 -mpopcnt
tidy_flags = $(subst -isystem /usr/include/$(MACHINE) ,,$(SOURCE_FLAGS)) -Itests/unit \
	$(LINT_FLAGS) $(WARNINGS) -Werror -Xclang -analyzer-config -Xclang max-nodes=$(ANALYZER_NODES) \
	$(if $(filter src/browser/%,$(1)),$(WASM_TARGET)) $(TIDY_$(lastword $(subst _, ,$(basename $(1)))))

$(BUILD)/tidy/%.ok: %.c .clang-tidy
	$(call say,TIDY,$<)
	@mkdir -p $(@D)
	$(Q)clang $(call tidy_flags,$<) -fsyntax-only -MMD -MP -MT $@ -MF $(@:.ok=.d) $<
	$(Q)clang-tidy --quiet $< -- $(call tidy_flags,$<) >$(@:.ok=.log) 2>&1 || \
		{ cat $(@:.ok=.log); exit 1; }
	@touch $@

-include $(wildcard $(TIDY_STAMPS:.ok=.d))

.PHONY: lint check-lint format
lint: ## Formatting, clang-tidy, warnings as errors, module layering, the released interface
	@$(ENSURE) $(BUILD_PACKAGES) $(TEST_PACKAGES) $(LINT_PACKAGES)
	@$(MAKE) $(PARALLEL) WERROR=1 all check-lint

GAME_OBJECTS := $(call objects,$(shell find src/games -mindepth 2 -name '*.c'))

check-lint: $(TIDY_STAMPS) $(GAME_OBJECTS)
	$(Q)clang-format --dry-run --Werror $(C_FILES)
	$(Q)$(PYTHON) -m flake8 tests
	$(Q)luacheck --quiet --no-color --config tests/tools/lint/luacheckrc assets docs tests
	$(Q)shellcheck $(SHELL_FILES)
	$(Q)NODE_PATH=/usr/share/nodejs eslint --format unix --config tests/tools/lint/eslint.json assets
	$(Q)tsc --allowJs --checkJs --strict --noEmit --target es2018 --typeRoots assets/board assets/board/*.js assets/web/*.js
	$(Q)$(PYTHON) -B tests/tools/lint/layers.py
	$(Q)$(PYTHON) -B tests/tools/lint/symbols.py $(GAME_OBJECTS)
	$(Q)$(PYTHON) -B tests/tools/lint/interface.py include

format: ## Reformat all C
	$(Q)clang-format -i $(C_FILES)
