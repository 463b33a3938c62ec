/* Decides when the wizard opens and for which device, and stores its answers as a mapping. */
#pragma once

#include "device_list.h"
#include "wizard.h"

#define WIZARD_BOOT_HOLD_NS (5 * NS_PER_SECOND)

struct wizard_launcher {
	struct device_list *list;
	struct wizard wizard;
	struct device *device; /* the one that the wizard is about, or NULL */
	int64_t started_ns;
	bool booted;
};

/* Whether the players' controls are the wizard's. */
bool wizard_launcher_has_screen(const struct wizard_launcher *launcher);

/* True if the edge is an answer to the wizard, and nothing else. */
bool wizard_launcher_take_edge(struct wizard_launcher *launcher, const struct device_node *entry,
                               const struct edge *edge);

/* Opens the wizard for whichever device has a button pressed next. */
void wizard_launcher_start(struct wizard_launcher *launcher, int64_t now_ns);

/* For when a node has been removed. */
void wizard_launcher_check_device(struct wizard_launcher *launcher);

/* For every tick. Any outcome has been added to the device list's mappings. */
enum wizard_outcome wizard_launcher_update(struct wizard_launcher *launcher, bool idle,
                                           int64_t now_ns);
