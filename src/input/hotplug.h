/*
 * Finds, opens and closes the /dev/input/event nodes, in a background job: udev reads sysfs, waking
 * a USB device takes some 50 ms, and closing a node waits for an RCU grace period. It scans on any
 * uevent from the kernel or from udev, so it needs no udev daemon. It also scans every second while
 * a node cannot be opened, or if it has no netlink socket.
 */
#pragma once

#include <poll.h>

#include "evdev_node.h"
#include "os/job.h"

#define HOTPLUG_MAX_NODES 128

struct hotplug {
	bool quiet;            /* nodes that cannot be opened are to be expected */
	struct node *to_close; /* a list */
	int64_t retry_ns;
	struct job job;

	/* The rest is the job's. */
	bool stopping;
	struct udev *udev;
	struct udev_monitor *monitors[2];
	struct pollfd fds[2];
	int monitor_count;
	struct node *opened, *closing; /* lists */
	int failures;                  /* nodes that the last scan could not open */
	struct error first_failure;

	/* A node is remembered while it exists, so that no mouse or sensor is opened twice. */
	struct known_nodes {
		struct known_node {
			int serial;
			int64_t found_ns;
			bool opened, reported;
		} nodes[HOTPLUG_MAX_NODES];
		int count;
	} known;
};

/* The struct starts zeroed. */
bool hotplug_init(struct hotplug *hotplug, struct error *error);

/* Takes back a node that stays open, to hand it out again as if it were just opened. Waits. */
void hotplug_give_back(struct hotplug *hotplug, struct node *node);

/* Opens every node but those given back, and waits for them. */
void hotplug_rescan(struct hotplug *hotplug, bool quiet);

/* Accepts a struct that is zeroed, or that failed to start. */
void hotplug_finish(struct hotplug *hotplug);

/* Starts a scan if one is due, and collects one that has ended. Call it at least once a frame. */
void hotplug_update(struct hotplug *hotplug);

/* The next node that has been opened, or NULL. */
struct node *hotplug_take(struct hotplug *hotplug);

/* Takes a node back, to close it. */
void hotplug_close(struct hotplug *hotplug, struct node *node);
