# These tests put a game of their own into the table.
$(BUILD)/tests/unit/game/test_%: TEST_LDFLAGS += -Wl,--wrap=games_at
