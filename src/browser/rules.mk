# The WebAssembly module, which the binary embeds. Without the tools, or with WEB=0, it is left out.

WEB_PACKAGES := clang lld wasi-libc libclang-rt-dev-wasm32
WASM_TARGET := --target=wasm32-wasi --sysroot=/usr -mbulk-memory -msimd128
WASM_CC := clang $(WASM_TARGET)
ifndef WEB
WEB := $(shell echo 'int main(void){}' | $(WASM_CC) -x c -o /dev/null - 2>/dev/null && echo 1 || echo 0)
endif

# It is the same for every CPU and sanitizer, so the builds under one folder share it.
WASM_BUILD ?= $(if $(filter build/%,$(BUILD)),build,$(BUILD))/wasm
WASM := $(WASM_BUILD)/assets/web/coinop.wasm
WASM_SOURCES := $(filter-out %_sse2.c %_avx2.c %_neon.c,$(CORE_SOURCES)) src/os/json.c \
	src/os/timestamp_text.c $(sort $(wildcard src/browser/*.c src/result/*.c))
WASM_OBJECTS := $(WASM_SOURCES:%.c=$(WASM_BUILD)/%.o)
WASM_FLAGS := -std=c11 -Iinclude -iquote src -D_GNU_SOURCE -DCOINOP_VERSION='"$(VERSION)"'

$(WASM_BUILD)/%.o: %.c src/browser/rules.mk
	$(call say,WASM,$<)
	@mkdir -p $(@D)
	$(Q)$(WASM_CC) $(WASM_FLAGS) $(WARNINGS) -O2 -ftls-model=local-exec -MMD -MP -c -o $@ $<

# With the stack first, an overflow traps instead of spoiling the data.
$(WASM): $(WASM_OBJECTS)
	$(call say,LINK,$@)
	@mkdir -p $(@D)
	$(Q)$(WASM_CC) -mexec-model=reactor -Wl,--strip-all,--stack-first,-z,stack-size=1048576 -o $@ $^

-include $(wildcard $(WASM_OBJECTS:.o=.d))
