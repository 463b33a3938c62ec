# These have games of their own, so that no change to a real mode disturbs them.
$(addprefix $(BUILD)/tests/unit/cabinet/,test_contests test_modes test_screens): $(call objects,tests/unit/cabinet/toys/table.c)
$(BUILD)/tests/unit/cabinet/test_many_games: $(call objects,tests/system/games/run_time_games.c)

PICTURE_FLAGS := -DPICTURE_DIFFS='"$(BUILD)/picture-diffs"'
LINT_FLAGS += $(PICTURE_FLAGS)
$(call objects,tests/unit/cabinet/pictures.c): EXTRA_FLAGS += $(PICTURE_FLAGS)

.PHONY: accept-pictures
accept-pictures: $(addprefix $(BUILD)/tests/unit/cabinet/,test_contests test_screens) ## Take the pages as they now look for the reference
	$(Q)ACCEPT_PICTURES=1 $(MAKE) $(^:=.run)
	@git status --short tests/unit/cabinet/pages tests/unit/cabinet/contests
