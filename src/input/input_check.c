/* The controls' part of `coinop doctor`. It opens nodes, but grabs none and drives no line. */
#include "input.h"

#include <stdlib.h>

#include "coinop/base/text.h"
#include "device_list.h"
#include "gpio_node.h"
#include "hotplug.h"

#define WIZARD_REMEDY "map it with the wizard: hold a button while the cabinet starts"

struct check {
	struct checkup *checkup;
	enum input_devices devices;
	struct device_list list;
	struct hotplug hotplug;
};

static void report_problem(void *context, const char *text)
{
	checkup_warn(context, "mend the line, or delete the file to go back to the defaults", "%s",
	             text);
}

/* Returns a bit for each switch that the node can work. */
static uint32_t check_node(struct checkup *checkup, const struct device_node *entry)
{
	const struct node *node = entry->node;
	uint32_t switches = 0;

	checkup_ok(checkup, "%s: \"%s\" (id %s, port %s, unit %d) is %s, by the %s \"%s\"",
	           node->path, node->name, node->identity.id, node->identity.port,
	           node->identity.unit, device_node_seat_name(entry),
	           entry->mapped ? "mapping" : "profile", entry->profile.title);
	for (int source = 0; source < SOURCE_COUNT; source++) {
		int target = device_node_switch(entry, source);
		char name[SOURCE_NAME_SIZE];

		if (target == NO_SWITCH || !node->present[source])
			continue;
		switches |= 1U << target;
		/* Enter is still down from typing the command. */
		if (node->closed[source] && source != KEY_ENTER) {
			source_name(source, name);
			checkup_warn(
				checkup, "if nobody is pressing it, check the switch and its wires",
				"%s: %s (%s) is held down", node->path, name, switch_names[target]);
		}
	}
	return switches;
}

/* A second player, coins and service switches are all optional. */
static void check_playable(const struct check *check, uint32_t switches)
{
	char missing[64] = "";

	for (int target = 0; target <= SWITCH_P1_FIRE; target++) {
		if (!(switches >> target & 1))
			text_append(missing, sizeof(missing), "%s%s", *missing ? ", " : "",
			            switch_names[target]);
	}
	if (check->devices == INPUT_JOYSTICKS)
		checkup_ok(check->checkup, "the keyboard plays through the window");
	else if (switches && *missing)
		checkup_fail(check->checkup, WIZARD_REMEDY, "player 1 has no %s", missing);
	else if (!switches)
		checkup_fail(check->checkup,
		             check->hotplug.failures
		                     ? "gain access to the devices above"
		                     : "plug in a joystick, an encoder or a keyboard",
		             "no controls were found");
	else if (!(switches >> SWITCH_START1 & 1))
		checkup_warn(check->checkup, WIZARD_REMEDY,
		             "player 1 has no start, so only fire starts a game");
}

static void list_lines(struct checkup *checkup, const struct gpio_settings *settings,
                       const struct gpio_survey *survey)
{
	char text[768] = "";

	for (int role = 0; role < GPIO_ROLE_COUNT; role++) {
		uint64_t lines = gpio_role_lines(settings, role) & (survey->free | survey->taken);

		if (lines)
			text_append(text, sizeof(text), "%s %s", *text ? "," : "",
			            gpio_role_name(role));
		for (; lines; lines &= lines - 1)
			text_append(text, sizeof(text), " %d", gpio_first_line(lines));
	}
	if (*text)
		checkup_ok(checkup, "%s (%s) has%s", survey->chip.path, survey->chip.label, text);
}

/* Lines that a running cabinet holds cannot be read; its switch test shows those. */
static void check_gpio(struct check *check, const struct gpio_settings *settings)
{
	struct gpio_survey survey;
	struct error error;

	gpio_survey(&survey, settings, UINT64_MAX);
	list_lines(check->checkup, settings, &survey);

	struct node *node =
		gpio_node_create(settings, survey.chip.path, survey.free | survey.taken, &error);
	if (!node || (node->lines && !(node->lines & survey.taken) &&
	              !gpio_node_open(node, settings, &survey.chip, &error)))
		gpio_survey_add_failure(&survey, &error);
	if (node && (!node->lines || !device_list_add(&check->list, node)))
		node_close(node);
	for (int i = 0; i < survey.problems.count; i++)
		checkup_warn(check->checkup, "do that; any other lines work meanwhile", "%s",
		             survey.problems.list[i].text);
	gpio_chip_close(&survey.chip);
}

static void check_devices(struct check *check)
{
	uint32_t switches = 0;

	for (struct node *node; (node = hotplug_take(&check->hotplug));) {
		bool player = device_list_accepts(&check->list, node);

		if (!player)
			checkup_ok(check->checkup, "%s: \"%s\" (id %s) is no player: %s",
			           node->path, node->name, node->identity.id, node->reason);
		if (!player || !device_list_add(&check->list, node))
			hotplug_close(&check->hotplug, node);
	}
	for (int i = 0; i < MAX_DEVICES; i++) {
		if (check->list.entries[i].node)
			switches |= check_node(check->checkup, &check->list.entries[i]);
	}
	if (check->hotplug.failures && check->devices != INPUT_JOYSTICKS)
		checkup_warn(check->checkup, "run `sudo adduser $USER input`, then log in again",
		             "%d of the input devices cannot be opened, such as %s",
		             check->hotplug.failures, check->hotplug.first_failure.text);
	check_playable(check, switches);
}

void input_check(const struct input_options *options, struct checkup *checkup)
{
	struct profile_problems problems = {.report = report_problem, .context = checkup};
	struct error error;
	struct check *check = error_calloc(sizeof(*check), &error);

	if (check && hotplug_init(&check->hotplug, &error)) {
		hotplug_rescan(&check->hotplug, false);
		check->checkup = checkup;
		check->devices = options->devices;
		device_list_load(&check->list, options->mappings_path, &problems);
		if (gpio_is_set_up(&options->gpio))
			check_gpio(check, &options->gpio);
		check_devices(check);
		device_list_clear(&check->list);
	} else {
		checkup_fail(checkup, "close other programs", "%s", error.text);
	}
	if (check)
		hotplug_finish(&check->hotplug);
	free(check);
}
