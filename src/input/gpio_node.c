#include "gpio_node.h"

#include <errno.h>
#include <linux/gpio.h>
#include <unistd.h>

#include "coinop/base/hash.h"
#include "coinop/base/text.h"

/* The id follows from the settings, so that a wizard's mapping lapses when they are edited. */
static void identify(struct node *node, const struct gpio_settings *settings)
{
	uint64_t hash = HASH_START;

	for (int target = 0; target < SWITCH_COUNT; target++)
		hash_int(&hash, (int64_t)settings->lines[target]);
	text_format(node->identity.id, sizeof(node->identity.id), "0000:%04x",
	            (unsigned)(hash % UINT16_MAX + 1));
	text_copy(node->identity.port, sizeof(node->identity.port), "gpio");
	node->identity.unit = 1;
	text_copy(node->name, sizeof(node->name), "GPIO pins");
}

void gpio_node_describe(struct node *node, const struct gpio_settings *settings)
{
	identify(node, settings);
	node->wired = (struct bindings){0};
	for (int line = 0; line < GPIO_LINE_COUNT; line++) {
		node->present[source_of_line(line)] = node->lines & gpio_line_bit(line);
		for (int target = 0; target < SWITCH_COUNT; target++) {
			if (gpio_role_lines(settings, target) & gpio_line_bit(line))
				bindings_add(&node->wired, source_of_line(line), target);
		}
	}
}

struct node *gpio_node_create(const struct gpio_settings *settings, const char *path,
                              uint64_t lines, struct error *error)
{
	struct node *node = node_create(path, error);

	if (!node)
		return NULL;
	node->kind = NODE_GPIO;
	node->lines = lines & gpio_lines_before(settings, GPIO_START_LAMP);
	gpio_node_describe(node, settings);
	return node;
}

bool gpio_node_open(struct node *node, const struct gpio_settings *settings,
                    const struct gpio_chip *chip, struct error *error)
{
	node->fd = gpio_chip_request(chip, GPIO_INPUT, node->lines, settings->inverted, error);
	if (node->fd < 0)
		return false;
	for (uint64_t active = gpio_request_get(node->fd, node->lines); active;
	     active &= active - 1)
		node_start_closed(node, source_of_line(gpio_first_line(active)));
	return true;
}

static void resynchronise(const struct node_reader *reader)
{
	uint64_t active = gpio_request_get(reader->node->fd, reader->node->lines);

	for (int line = 0; line < GPIO_LINE_COUNT; line++)
		node_set_source(reader, source_of_line(line), active & gpio_line_bit(line),
		                clock_now_ns());
}

/* A full queue drops its oldest events, which leaves a gap in their numbers. */
bool gpio_node_read(const struct node_reader *reader)
{
	struct node *node = reader->node;
	struct gpio_v2_line_event events[16];
	bool lost = false;
	ssize_t size;

	while ((size = read(node->fd, events, sizeof(events))) > 0) {
		for (size_t i = 0; i < size / sizeof(*events); i++) {
			lost |= events[i].seqno != node->last_event + 1;
			node->last_event = events[i].seqno;
			node_set_source(reader, source_of_line((int)events[i].offset),
			                events[i].id == GPIO_V2_LINE_EVENT_RISING_EDGE,
			                (int64_t)events[i].timestamp_ns);
		}
	}
	if (size == 0 || (errno != EAGAIN && errno != EINTR))
		return false;
	if (lost)
		resynchronise(reader);
	return true;
}
