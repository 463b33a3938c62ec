# How each game plays in the hands of the simulated players, against what a good game needs.

PLAYTEST := $(BUILD)/playtest

$(PLAYTEST): $(call objects,$(wildcard tests/tools/playtest/*.c)) \
		$(REGISTER_GAMES) $(LIBRARY)
	$(call say,LINK,$@)
	$(Q)$(LINK) -o $@ $^ $(LIBS) -lm

check-cli: $(PLAYTEST)

.PHONY: playtest
playtest: ## Print how each game plays; GAME, SEEDS, LAYOUT, SKILL, DIFFICULTY, PART and DAYS narrow it
	@$(ENSURE) $(BUILD_PACKAGES)
	@$(MAKE) $(PARALLEL) $(PLAYTEST)
	@$(PLAYTEST) $(GAME:%=-g %) $(SEEDS:%=-n %) $(LAYOUT:%=-l %) $(SKILL:%=-s %) $(DIFFICULTY:%=-d %) \
		$(PART:%=-p %) $(DAYS:%=-y %)
