/*
 * The kernel's GPIO character device, version 2. Any of this may wait on a bus, so it belongs in
 * a job.
 */
#pragma once

#include "base/error.h"

#define GPIO_CONSUMER "coinop"
#define GPIO_NAME_SIZE 32

enum gpio_direction {
	GPIO_INPUT,  /* pulled up, active when low; reports both edges without blocking */
	GPIO_OUTPUT, /* active when high; starts inactive */
};

struct gpio_chip {
	int fd; /* -1 when it is not open */
	char path[24];
	char label[GPIO_NAME_SIZE];
	int line_count;
};

/* Chips are numbered as their drivers load, so one is found by its label: "" for a Pi's header. */
bool gpio_chip_open(struct gpio_chip *chip, const char *label, struct error *error);
void gpio_chip_close(struct gpio_chip *chip);
bool gpio_chip_has_label(const struct gpio_chip *chip, const char *label);

/* Whether anything uses the line. If so, `consumer` gets its name. */
bool gpio_chip_is_used(const struct gpio_chip *chip, int line, char consumer[GPIO_NAME_SIZE]);

/* Returns the descriptor of a request, or -1. */
int gpio_chip_request(const struct gpio_chip *chip, enum gpio_direction direction, uint64_t lines,
                      uint64_t inverted, struct error *error);

/* Which of the lines that a request was made for are active. */
uint64_t gpio_request_get(int fd, uint64_t lines);

/* For all of a request's lines. False if the chip has gone. */
bool gpio_request_set(int fd, bool active);
