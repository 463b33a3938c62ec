#include "gpio_survey.h"

#include <string.h>

/* The chip's other lines serve the board itself: its SD card, for one. */
#define HEADER_LINE_COUNT 28

const char *gpio_role_name(int role)
{
	static const char *const others[] = {"power", "start_lamp", "start2_lamp", "coin_meter"};

	return role < SWITCH_COUNT ? switch_names[role] : others[role - SWITCH_COUNT];
}

uint64_t gpio_lines_before(const struct gpio_settings *settings, int role)
{
	uint64_t lines = 0;

	while (role-- > 0)
		lines |= settings->lines[role];
	return lines;
}

uint64_t gpio_role_lines(const struct gpio_settings *settings, int role)
{
	return settings->lines[role] & ~gpio_lines_before(settings, role);
}

bool gpio_is_set_up(const struct gpio_settings *settings)
{
	return gpio_lines_before(settings, GPIO_ROLE_COUNT);
}

static void add_problem(struct gpio_problems *problems, const struct error *error)
{
	if (problems->count < GPIO_MAX_PROBLEMS)
		problems->list[problems->count++] = *error;
	else
		error_format(&problems->list[GPIO_MAX_PROBLEMS - 1],
		             "more GPIO lines cannot be used; mend the others to see which");
}

void gpio_survey_add_failure(struct gpio_survey *survey, const struct error *error)
{
	survey->may_improve = true;
	add_problem(&survey->problems, error);
}

static bool check_number(const struct gpio_chip *chip, const struct gpio_settings *settings,
                         int role, int line, struct error *error)
{
	for (int other = 0; other < role; other++) {
		if (settings->lines[other] & gpio_line_bit(line))
			return error_set(error, "line %d is already gpio.%s; give each its own",
			                 line, gpio_role_name(other));
	}
	if (line >= chip->line_count)
		return error_set(error, "%s has no line %d; use one from 0 to %d", chip->label,
		                 line, chip->line_count - 1);
	if (line >= HEADER_LINE_COUNT && !*settings->chip)
		return error_set(
			error,
			"the header has no line %d; use the BCM number, 0 to %d, and not the "
			"pin's position",
			line, HEADER_LINE_COUNT - 1);
	return true;
}

static bool check_user(struct gpio_survey *survey, int line, uint64_t expected, struct error *error)
{
	char consumer[GPIO_NAME_SIZE];
	uint64_t bit = gpio_line_bit(line);

	if (!gpio_chip_is_used(&survey->chip, line, consumer)) {
		survey->free |= bit;
		return true;
	}
	if (expected & bit && strcmp(consumer, GPIO_CONSUMER) == 0) {
		survey->taken |= bit;
		return true;
	}
	survey->may_improve = true;
	return error_set(error,
	                 "line %d is busy, used by \"%s\"; stop that program or overlay, or choose "
	                 "another line",
	                 line, consumer);
}

void gpio_survey(struct gpio_survey *survey, const struct gpio_settings *settings,
                 uint64_t expected)
{
	struct error error;

	*survey = (struct gpio_survey){0};
	if (!gpio_chip_open(&survey->chip, settings->chip, &error)) {
		gpio_survey_add_failure(survey, &error);
		return;
	}
	for (int role = 0; role < GPIO_ROLE_COUNT; role++) {
		for (uint64_t lines = settings->lines[role]; lines; lines &= lines - 1) {
			int line = gpio_first_line(lines);

			if (check_number(&survey->chip, settings, role, line, &error) &&
			    check_user(survey, line, expected, &error))
				continue;
			error_prefix(&error, "gpio.%s", gpio_role_name(role));
			add_problem(&survey->problems, &error);
		}
	}
}
