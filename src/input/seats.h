/*
 * Which player each device is. Seats go in the order of the ports, so they are the same at every
 * boot. During a game nobody is moved: a newcomer takes the emptier seat until the game is over.
 */
#pragma once

#include "node.h"

#define MAX_DEVICES 32
#define NO_SEAT (-1)

/* How long an unplugged device keeps others from moving up into its seat. */
#define SEAT_KEPT_NS (30 * NS_PER_SECOND)

/* What a person would call one controller. */
struct device {
	bool listed;
	struct identity identity;
	int node_count;
	int64_t gone_ns;       /* when its last node went */
	bool wants_seat;       /* it has one player's stick */
	bool has_keys;         /* one of its nodes is a keyboard */
	bool has_pins;         /* it is wired to GPIO, and the settings say which player it is */
	bool known;            /* the owner's mappings or settings are about it */
	struct bindings moved; /* its mapping from another port */
	int seat;
};

/* For a device that has arrived or was given new bindings. */
void seats_admit(struct device devices[MAX_DEVICES], struct device *device);

/* Frees the seats that have been kept long enough, and sorts the rest. Not during a game. */
void seats_sort(struct device devices[MAX_DEVICES], int64_t now_ns);
