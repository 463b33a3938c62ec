# A coinop with more games and no WebAssembly, for tests/system/cli/test_adding_games.py.

GUIDE := $(BUILD)/guide
MORE_GAMES := $(call objects,$(wildcard tests/system/games/*.c))

$(GUIDE)/coinop: docs/adding-a-game.md tests/system/games/extract-guide $(MORE_GAMES) \
		$(call objects,src/app/main.c) $(LIBRARY)
	$(call say,GUIDE,$@)
	$(Q)tests/system/games/extract-guide $(@D)
	$(Q)cd $(@D) && sh $(CURDIR)/src/base/embed.sh $(filter assets/%,$(ASSETS)) assets/dodge/* >embedded.c
	$(Q)$(COMPILE) $(LDFLAGS) -Wl,--wrap=games_register,--wrap=games_register_built_in \
		-o $@ $(@D)/embedded.c $(@D)/src/games/table.c \
		$(@D)/src/games/dodge/*.c $(filter %.o %.a,$^) $(LIBS)

check-cli: $(GUIDE)/coinop
