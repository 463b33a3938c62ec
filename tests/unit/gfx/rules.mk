# The programs that can also draw the plain way: see plain/plain.h.
PLAIN_CALLS := canvas_clear canvas_fill canvas_outline canvas_blend canvas_stencil canvas_sprite \
	canvas_silhouette canvas_backdrop text_draw invaders_draw_shield drift_draw_rim
PLAIN_LDFLAGS := $(PLAIN_CALLS:%=-Wl,--wrap=%)
PLAIN_BENCHES := $(addprefix $(BUILD)/tests/benchmarks/,bench_draw bench_frame)

$(PLAIN_BENCHES) $(BUILD)/tests/unit/gfx/test_kernels: $(call objects,$(wildcard tests/unit/gfx/plain/*.c))
$(BUILD)/tests/unit/gfx/test_kernels: TEST_LDFLAGS += $(PLAIN_LDFLAGS)
$(PLAIN_BENCHES): BENCH_LIBS += $(PLAIN_LDFLAGS)
$(PLAIN_BENCHES) $(BUILD)/tests/benchmarks/bench_scale: $(call objects,tests/benchmarks/games.c)
