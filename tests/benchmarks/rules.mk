# Every tests/benchmarks/bench_*.c is a program that prints rows of bench.tsv. Any rules.mk may give one
# more packages, objects and libraries:
#   BENCH_PACKAGES += libfoo-dev
#   $(BUILD)/tests/benchmarks/bench_foo: $(call objects,tests/unit/foo/fake.c)
#   $(BUILD)/tests/benchmarks/bench_foo: BENCH_LIBS += -lfoo

# ONLY=mask runs bench_mask alone.
BENCH_SOURCES := $(sort $(wildcard tests/benchmarks/bench_$(or $(ONLY),*).c))
BENCH_PROGRAMS := $(BENCH_SOURCES:%.c=$(BUILD)/%)

$(BENCH_PROGRAMS): $(BUILD)/%: $(BUILD)/obj/%.o $(call objects,tests/benchmarks/harness.c) \
		$(REGISTER_GAMES) $(LIBRARY)
	$(call say,LINK,$@)
	@mkdir -p $(@D)
	$(Q)$(LINK) -o $@ $(filter %.o,$^) $(filter %.a,$^) $(BENCH_LIBS) $(LIBS) -lm

BENCH_COLUMNS := 'case\tours\tpeer\tunit\tpeer_name\tratio\n'
SHOW_BENCH = awk -F '\t' '{ printf "%-19s %9s %9s  %-12s %7s  %s\n", $$1, $$2, $$3, $$4, $$6, $$5 }'

# The programs run one at a time, after all compiling, so that nothing of ours competes with them.
$(BUILD)/bench.tsv: $(BENCH_PROGRAMS) FORCE
	$(Q)printf $(BENCH_COLUMNS) >$@
	$(Q)for program in $(BENCH_PROGRAMS); do $$program >>$@ || exit 1; done
	@$(SHOW_BENCH) $@

.PHONY: bench
bench: ## Set up, then time collision, scaling and latency against their peers
	@$(ENSURE) $(BUILD_PACKAGES) $(BENCH_PACKAGES)
	@$(MAKE) $(PARALLEL) $(BUILD)/bench.tsv

# Collision, against pygame

BENCH_PACKAGES += python3-pygame libpython3-dev
PYGAME_FLAGS := $(addprefix -isystem ,$(wildcard $(PEERS)/usr/include/python3*/pygame/include))
LINT_FLAGS += $(PYGAME_FLAGS)

$(BUILD)/obj/tests/benchmarks/%.o: EXTRA_FLAGS += $(PYGAME_FLAGS)
$(BUILD)/tests/benchmarks/bench_mask $(BUILD)/tests/benchmarks/bench_bodies: \
	$(call objects,tests/benchmarks/pygame.c tests/benchmarks/shapes.c)
$(BUILD)/tests/benchmarks/bench_fit_map: $(call objects,tests/benchmarks/pygame.c)

# The models of the NEON loops

# $(call model,TABLE,FOLDER,SCALAR) models src/FOLDER/SCALAR.c beside its kernels_neon.c.
modelled = $(addprefix $(BUILD)/arm64/obj/src/$(2)/,$(3).o kernels_neon.o)
model = $(call cross_make,arm64) $(modelled) && \
	$(PYTHON) -B tests/benchmarks/model_neon.py $(1) $(modelled)

.PHONY: model-setup bench-neon bench-neon-scale
model-setup:
	@$(ENSURE) $(BUILD_PACKAGES) $(call toolchain_packages,arm64) llvm python3

bench-neon: model-setup ## Model the NEON collision and drawing loops against scalar for Cortex-A53 and A72
	+@$(call model,mask,mask,kernels_scalar)
	+@$(call model,gfx,gfx,kernels_scalar)

bench-neon-scale: model-setup ## Model the NEON scaler loops against scalar for Cortex-A53 and A72
	+@$(call model,scaling,display/scaling,kernels)
