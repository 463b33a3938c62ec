BENCH_PACKAGES += libpixman-1-dev

# PEERS is the root that holds pixman in a cross build.
PIXMAN_FLAGS := $(if $(PEERS),-isystem $(PEERS)/usr/include/pixman-1,$(call pkg_cflags,pixman-1))
PIXMAN_LIBS := $(if $(PEERS),$(wildcard $(PEERS)/usr/lib/*/libpixman-1.so),$(call pkg_libs,pixman-1))
PIXMAN_BENCHES := $(addprefix $(BUILD)/tests/benchmarks/,bench_scale bench_frame bench_script)

$(BUILD)/obj/tests/benchmarks/screens.o: EXTRA_FLAGS += $(PIXMAN_FLAGS)
$(PIXMAN_BENCHES): $(call objects,tests/benchmarks/screens.c)
$(PIXMAN_BENCHES): BENCH_LIBS += $(PIXMAN_LIBS)
LINT_FLAGS += $(call pkg_cflags,pixman-1)
