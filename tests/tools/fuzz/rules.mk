# libFuzzer on all that coinop parses itself, under ASan and UBSan.

FUZZ_TARGETS ?= $(patsubst tests/tools/fuzz/fuzz_%.c,%,$(wildcard tests/tools/fuzz/fuzz_*.c))
FUZZ_SECONDS ?= 600

SEEDS_replay := tests/unit/replay/recordings/*.rec
SEEDS_settings := systemd/coinop.conf tests/unit/config/fixtures/*.conf
SEEDS_profiles := assets/controls/*.conf
SEEDS_devices := tests/tools/fuzz/devices.txt
SEEDS_hours := tests/tools/fuzz/hours*.txt
SEEDS_offers := tests/tools/fuzz/offers.txt
SEEDS_loop := tests/unit/music/tunes/*.*
SEEDS_lua := tests/tools/fuzz/lua.seed
SEEDS_inputs := tests/tools/fuzz/inputs.txt
SEEDS_theme := assets/invaders/s*.png assets/drift/star*.png

.PHONY: fuzz check-fuzz
fuzz: ## Fuzz each parser for FUZZ_SECONDS (ten minutes)
	@$(ENSURE) $(BUILD_PACKAGES) clang libclang-rt-dev
	@$(MAKE) $(PARALLEL) CC=clang BUILD=$(BUILD)/fuzz SANITIZE=fuzzer-no-link,address,undefined \
		check-fuzz

FUZZERS := $(FUZZ_TARGETS:%=$(BUILD)/fuzz_%)
check-fuzz: $(FUZZERS:=.run)

$(FUZZERS): $(BUILD)/%: $(BUILD)/obj/tests/tools/fuzz/%.o \
		$(REGISTER_GAMES) $(LIBRARY)
	$(call say,LINK,$@)
	$(Q)$(LINK) -fsanitize=fuzzer -o $@ $^ $(LIBS)

$(FUZZERS:=.run): $(BUILD)/fuzz_%.run: $(BUILD)/fuzz_% FORCE
	$(Q)mkdir -p $<.corpus && cp $(SEEDS_$*) $<.corpus
	$(Q)$< $<.corpus -max_total_time=$(FUZZ_SECONDS) -timeout=25 -close_fd_mask=3 \
		-artifact_prefix=$<. >$<.log 2>&1 || { tail -n 60 $<.log; exit 1; }
	@echo "$*: $$(tail -n 1 $<.log)"
