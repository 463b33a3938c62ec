$(BUILD)/tests/unit/kms/test_allocation: TEST_LDFLAGS += -Wl,--wrap=malloc,--wrap=calloc

$(BUILD)/tests/benchmarks/bench_latency: $(call objects,$(wildcard tests/unit/kms/sim*.c))
$(BUILD)/tests/benchmarks/bench_latency: LIBS += -l:libatomic.a
