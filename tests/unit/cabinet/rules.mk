# These two have a table of games of their own, so that no change to a real mode disturbs them.
$(addprefix $(BUILD)/tests/unit/cabinet/,test_modes test_screens): $(call objects,tests/unit/cabinet/toys/table.c)
