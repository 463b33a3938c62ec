.PHONY: test-drift-levels
test-drift-levels: test-setup ## Clear every level of Drift Arcade, by both ways, for each of 1,000 seeds
	@DRIFT_SEEDS=1000 $(MAKE) $(PARALLEL) $(BUILD)/tests/unit/drift_arcade/test_levels.run
