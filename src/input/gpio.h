/*
 * All that is wired to the pins. A job requests the lines, and asks again every second for those
 * that are busy or whose chip is missing; the rest work meanwhile. The inputs are handed over as
 * nodes. With no line set up, the struct stays zeroed and everything here does nothing.
 */
#pragma once

#include "gpio_node.h"
#include "gpio_output.h"

#define GPIO_OUTPUT_COUNT (GPIO_ROLE_COUNT - GPIO_START_LAMP)

/* Longer than noise on the wire, or a knee against the button. */
#define GPIO_POWER_HOLD_NS NS_PER_SECOND

struct gpio {
	struct gpio_settings settings;
	struct gpio_output outputs[GPIO_OUTPUT_COUNT];
	struct gpio_problems problems;
	uint64_t input_lines; /* those that are in a node */
	struct node *opened;  /* a list, for the owner to take them from */
	bool incomplete;      /* so it is worth asking again */
	int64_t retry_ns;
	int64_t power_ns; /* since when the power button has been down, or 0 */
	struct job job;

	/* The rest is the job's. */
	uint64_t held;
	struct gpio_survey survey;
	struct node *requested; /* a list */
	int output_fds[GPIO_OUTPUT_COUNT];
};

/*
 * Requests what it can, waiting for that. The struct starts zeroed. Before a later call, put every
 * node back in `opened`: the requests that the settings leave unchanged are kept.
 */
bool gpio_configure(struct gpio *gpio, const struct gpio_settings *settings, struct error *error);
void gpio_finish(struct gpio *gpio);

/* For every tick: sets the outputs going, and asks again for lines if that is due. */
void gpio_update(struct gpio *gpio, int64_t now_ns);

/* For any node that is about to be closed. */
void gpio_forget_node(struct gpio *gpio, const struct node *node);

/* True if the edge is the power button's, and nothing else. */
bool gpio_take_edge(struct gpio *gpio, const struct edge *edge);

/* True once for each time that the power button has been held. */
bool gpio_take_power_off(struct gpio *gpio, int64_t now_ns);

void gpio_set_lamp(struct gpio *gpio, int seat, bool lit);
void gpio_count_coins(struct gpio *gpio, int coins);
