# The README's animation.

$(BUILD)/frames: $(call objects,tests/tools/animation/frames.c) $(REGISTER_GAMES) $(LIBRARY)
	$(call say,LINK,$@)
	$(Q)$(LINK) -o $@ $^ $(LIBS)

.PHONY: animation
animation: ## Set up, then record docs/images/play.gif from two experts' games
	@$(ENSURE) $(BUILD_PACKAGES) gifsicle python3-pil
	@$(MAKE) $(PARALLEL) $(BUILD)/frames
	$(Q)$(PYTHON) -B tests/tools/animation/join.py $(BUILD)/frames $(BUILD)/play.gif
	$(Q)gifsicle -O3 -o docs/images/play.gif $(BUILD)/play.gif
