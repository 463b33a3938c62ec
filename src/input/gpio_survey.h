/* Holds the gpio settings against the chip: which lines can be had, and why the rest cannot. */
#pragma once

#include "gpio_chip.h"
#include "model/gpio_settings.h"

struct gpio_problems {
	int count;
	struct error list[GPIO_MAX_PROBLEMS];
};

struct gpio_survey {
	struct gpio_chip chip;
	uint64_t free;
	uint64_t taken;   /* by a cabinet, as was expected */
	bool may_improve; /* a problem may pass with no change to the settings */
	struct gpio_problems problems;
};

/* As in the settings, less the "gpio.". */
const char *gpio_role_name(int role);

/* A line that is given twice belongs to the first of its roles, so to an input before an output. */
uint64_t gpio_role_lines(const struct gpio_settings *settings, int role);

/* The lines of all the roles before this one. Those before GPIO_START_LAMP are the inputs. */
uint64_t gpio_lines_before(const struct gpio_settings *settings, int role);

bool gpio_is_set_up(const struct gpio_settings *settings);

/* `expected` has the lines that a cabinet may hold. It blocks, and leaves any chip open. */
void gpio_survey(struct gpio_survey *survey, const struct gpio_settings *settings,
                 uint64_t expected);

/* For a request that failed. */
void gpio_survey_add_failure(struct gpio_survey *survey, const struct error *error);
