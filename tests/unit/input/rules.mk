# For every program that links the fake devices: see fake_lockstep.c.
FAKE_INPUT_LDFLAGS := -Wl,--wrap=job_start
$(BUILD)/tests/unit/input/test_%: TEST_LDFLAGS += $(FAKE_INPUT_LDFLAGS)
$(BUILD)/tests/unit/input/test_gpio: TEST_LDFLAGS += -Wl,--wrap=nanosleep,--wrap=__nanosleep64
