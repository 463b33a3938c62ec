/* What is wired straight to the board's pins, as the settings give it to the input module. */
#pragma once

#include "panel.h"

#define GPIO_LINE_COUNT 64
#define GPIO_CHIP_SETTING_SIZE 161
#define GPIO_MAX_PROBLEMS 8

/* What a line may be for: any enum panel_switch, or one of these. The outputs come last. */
enum gpio_role {
	GPIO_POWER = SWITCH_COUNT,
	GPIO_START_LAMP,
	GPIO_START2_LAMP,
	GPIO_COIN_METER,
	GPIO_ROLE_COUNT,
};

/* A set of lines has a bit for each. All zero is nothing wired. */
struct gpio_settings {
	char chip[GPIO_CHIP_SETTING_SIZE]; /* its label, or "" for a Raspberry Pi's header */
	uint64_t lines[GPIO_ROLE_COUNT];
	uint64_t inverted; /* inputs that are active when high, and outputs when low */
};

static inline uint64_t gpio_line_bit(int line)
{
	return UINT64_C(1) << line;
}

/* The lowest line of a set that is not empty. */
static inline int gpio_first_line(uint64_t lines)
{
	return __builtin_ctzll(lines);
}
