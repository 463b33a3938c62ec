# The benchmarks in an arm64 guest, where they count instructions. ONLY=mask runs bench_mask alone.

ARM_BENCH_PROGRAMS := $(filter-out %/bench_latency %/bench_mixer,$(BENCH_PROGRAMS))
ARM_PEERS := python3-pygame libpython3-dev libpixman-1-dev

# Each of these files holds more rows, from a guest of its own, and has a rule of its own.
ARM_BENCH_ROWS += $(BUILD)/bench-arm-counted.tsv $(if $(ONLY),,$(BUILD)/latency-vkms.tsv)

$(BUILD)/bench-arm-counted.tsv: FORCE
	+$(Q)peers=$$(debian/toolchain/debian-root $(SUITE) arm64 $(ARM_PEERS)) && \
		$(call cross_make,arm64) PEERS=$$peers ROWS=$@ count-instructions

# Run by the cross make.
.PHONY: count-instructions
count-instructions: $(ARM_BENCH_PROGRAMS)
	$(Q)image=$$(tests/system/vm/make-image $(SUITE)) && \
		tests/benchmarks/arm/run-guest $$image $(PEERS) $^ >$(ROWS)

.PHONY: bench-arm
bench-arm: vm-setup ## Set up, then count the instructions of the benchmarks in an arm64 guest
	@$(ENSURE) $(BENCH_PACKAGES)
	@for rows in $(ARM_BENCH_ROWS); do $(MAKE) $(PARALLEL) $$rows || exit 1; done
	$(Q)printf $(BENCH_COLUMNS) | cat - $(ARM_BENCH_ROWS) >$(BUILD)/bench-arm.tsv
	@$(SHOW_BENCH) $(BUILD)/bench-arm.tsv

# Run by the cross make.
.PHONY: model-passes
model-passes: $(ARM_BENCH_PROGRAMS)
	$(Q)$(PYTHON) -B tests/benchmarks/model_passes.py qemu-aarch64 -cpu cortex-a53 -L $(PEERS) \
		-E LD_LIBRARY_PATH=$(SYSROOT)/usr/lib/$(MACHINE):$(SYSROOT)/lib/$(MACHINE) $<

.PHONY: bench-cycles
bench-cycles: model-setup ## Model whole passes of one short benchmark (ONLY=bodies) for Cortex-A53 and A72
	@$(ENSURE) $(BENCH_PACKAGES) qemu-user
	+$(Q)peers=$$(debian/toolchain/debian-root $(SUITE) arm64 $(ARM_PEERS)) && \
		$(call cross_make,arm64) $(PARALLEL) PEERS=$$peers ONLY=$(or $(ONLY),bodies) model-passes
